package transform

import "testing"

func TestAChildThatTakesItsParentsSizeIsScaledOnce(t *testing.T) {
	for _, follow := range []string{"false", "true"} {
		fx := parse(t, "emitters: [{name: a, size: 0.5, rate: 10, speed: 1, subEmitters: [{emitter: b, event: life, inheritSize: true, follow: "+follow+"}]},"+
			"{name: b, rate: 7, speed: 1, position: {x: 1}, gravity: {y: -2}}]")
		scaled, skipped := Scale(fx, 2)
		expectAlike(t, playedTo(scaled, 1), playedTo(fx, 1), 2)
		if len(skipped) > 0 {
			t.Errorf("%v could not follow", skipped)
		}
	}
}
