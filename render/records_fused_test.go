package render

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

func TestFillRecordsGivesTheInstancesOfFillOrDeclines(t *testing.T) {
	cases := []struct {
		name     string
		change   func(*engine.Options)
		declines bool
	}{
		{"no curves", func(*engine.Options) {}, false},
		{"2D", func(o *engine.Options) { o.Dimensions = 2 }, false},
		{"curves with corners", func(o *engine.Options) { o.SizeOverLife, o.OpacityOverLife = bentCurve(), bentCurve() }, false},
		{"a gradient", func(o *engine.Options) { o.ColorOverLife, o.OpacityOverLife = warmGradient(), bentCurve() }, false},
		{"spin", func(o *engine.Options) { o.AngularVelocity = engine.Between(-3, 3) }, false},
		{"mirrored oblongs", func(o *engine.Options) { o.Height, o.FlipX = engine.Exactly(2), 0.5 }, false},
		{"smooth emission", func(o *engine.Options) { o.SmoothEmission = true }, false},
		{"a height curve", func(o *engine.Options) { o.HeightOverLife = bentCurve() }, true},
		{"an end size", func(o *engine.Options) { o.EndSize = engine.Exactly(3) }, true},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			options := bouncing(3)
			options.Rate = 1100
			c.change(&options)
			sim := stepped(t, options, 100)
			for _, span := range [][2]int{{0, sim.Count()}, {3, 8}, {sim.Count() - 13, sim.Count()}} {
				for _, fraction := range []float64{0, 0.3, 1} {
					var buffers engine.Buffers
					sim.Fill(&buffers, span[0], span[1], fraction)
					want := make([]Instance, buffers.Len())
					fillInstances(want, &buffers, 0)
					got := make([]Instance, len(want)+9)
					if filled := sim.FillRecords(new(engine.Buffers), asRecords(got), span[0], span[1], fraction, 0); filled == c.declines {
						t.Fatalf("it reports %v", filled)
					}
					if c.declines {
						clear(want)
					}
					if !slices.Equal(asRecords(got[:len(want)]), asRecords(want)) || got[len(want)+7] != (Instance{}) {
						t.Errorf("particles %v differ at %v of a step", span, fraction)
					}
				}
			}
		})
	}
}
