package player

import "testing"

func TestARibbonWithBothRatesNeverDoublesBack(t *testing.T) {
	for _, settings := range []string{"smoothEmission: true", "smoothEmission: false", "overflow: drop"} {
		in := start(t, `emitters: [{name: a, rate: 150, ratePerUnit: 20, lifetime: 2, render: {mode: ribbon}, `+settings+`}]`)
		for range 60 {
			in.MoveTo(float32(10*(in.Time()+step)), 0, 0)
			in.Advance(step)
		}
		all := particles(in, 0)
		near(t, settings+": particles", float64(len(all)), 150+200, 1)
		for i, p := range all[1:] {
			equal(t, settings+": onwards", p.Position[0] >= all[i].Position[0]-1e-5, true)
		}
	}
}
