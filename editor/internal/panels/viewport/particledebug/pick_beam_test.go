package particledebug

import "testing"

func TestAClickAnywhereOnABeamPicksItsParticle(t *testing.T) {
	in := shownAt(t, `{name: rope, `+single+`size: 0.4, render: {mode: beam, to: {x: 4}, sag: 1}}`, 1)
	want := pick(in, nil, front, pointAt(0, 0))
	for name, c := range map[string]struct {
		x, y   float64
		picked bool
	}{
		"its middle": {2, -1, true}, "its edge": {2, -1.15, true}, "its end": {4, 0, true},
		"above its sag": {2, 0, false}, "past its end": {4.4, 0.4, false},
	} {
		if got := pick(in, nil, front, pointAt(c.x, c.y)); want.emitter != "rope" || (got == want) != c.picked {
			t.Errorf("a click on %s picks %v, and one on its particle %v", name, got, want)
		}
	}
}
