package render

import (
	"math"
	"reflect"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

func TestASimulationsFractionDrawsWhatItsBuffersShow(t *testing.T) {
	sim := emitted(t, engine.Options{FixedTimeStep: 0.1}, engine.Transform{}, 1, func(p engine.Particle, _ *engine.EmitContext) {
		p.SetVelocity(vec(10, 0, 0))
	})
	for _, c := range []struct {
		name        string
		play        func()
		fraction, x float64
	}{
		{"a quarter into a step", func() { sim.Advance(0.225) }, 0.25, 1.25},
		{"with no new step", func() { sim.Advance(0.05) }, 0.75, 1.75},
		{"after a single step", func() { sim.Step(0.1) }, 1, 3},
	} {
		c.play()
		x := built(Camera{}, sim, Style{}, sim.Fraction()).Instances[0].Position[0]
		if math.Abs(sim.Fraction()-c.fraction) > 1e-6 || math.Abs(float64(x)-c.x) > 1e-5 || x != sim.Buffers().X[0] {
			t.Errorf("%s: fraction %v draws x = %v and the buffers have %v; want %v and %v",
				c.name, sim.Fraction(), x, sim.Buffers().X[0], c.fraction, c.x)
		}
	}
}

func TestANilStyleOrBandIsTheZeroOne(t *testing.T) {
	sim, err := engine.New(engine.Options{Rate: 20, Speed: engine.Exactly(1), Ribbon: true, Trail: engine.Trail{Points: 4, Interval: 0.1}})
	if err != nil {
		t.Fatal(err)
	}
	for range 5 {
		sim.Step(0.1)
	}
	build := func(style *Style, band *Band, mode *Mode) []Batch {
		var b Builder
		frame := b.Begin(Camera{Position: vec(1, 2, 5)})
		b.Add(0, sim, style, 1)
		b.Add(0, sim, style, 1)
		b.AddTrails(1, sim, band, 1)
		b.AddRibbon(2, sim, band, 1)
		b.AddMode(3, sim, mode, 1)
		return frame.Batches
	}
	if got, want := build(nil, nil, nil), build(&Style{}, &Band{}, &Mode{}); len(got) != 3 || !reflect.DeepEqual(got, want) {
		t.Errorf("nil gives %d batches and the zero values %d; want the same 3", len(got), len(want))
	}
}
