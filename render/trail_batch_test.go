package render

import (
	"image/color"
	"reflect"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
)

func bentCurve() *curves.Table {
	return curves.Curve{Keys: []curves.Key{{Time: 0, Value: 0.5}, {Time: 0.3, Value: 1.2}, {Time: 1, Value: -0.1}}}.Bake()
}

func warmGradient() *curves.ColorTable {
	return curves.Gradient{Stops: []curves.Stop{{Time: 0, Color: color.NRGBA{R: 255, G: 200, B: 10, A: 255}}, {Time: 1, Color: color.NRGBA{R: 90, B: 255, A: 40}}}}.Bake()
}

// bouncing gives particles that fly, fold back at a floor and come to rest on it.
func bouncing(dimensions int) engine.Options {
	return engine.Options{
		Dimensions: dimensions, Capacity: 2000, Rate: 500, Lifetime: engine.Between(0.5, 2), Size: engine.Between(0.01, 0.4),
		Velocity: [3]engine.Range{engine.Between(-2, 2), engine.Between(0, 3), engine.Between(-2, 2)}, Gravity: engine.Vec3{Y: -20},
		Opacity: engine.Between(-0.2, 1.2),
		// Kernels carry tints as floats, and some of these have the bits of a signalling NaN.
		Tint:      engine.MixedTint(color.NRGBA{R: 255, B: 0x90, A: 255}, color.NRGBA{G: 200, B: 0x90, A: 252}),
		Colliders: []engine.Collider{{Kind: engine.ColliderPlane, Position: engine.Vec3{Y: -0.5}, Normal: engine.Vec3{Y: 1}, Bounce: 0.4, Friction: 1}},
	}
}

func stepped(t *testing.T, options engine.Options, steps int) *engine.Simulation {
	t.Helper()
	sim, err := engine.New(options)
	if err != nil {
		t.Fatal(err)
	}
	for range steps {
		sim.Step(1.0 / 60)
	}
	return sim
}

func addTrailsOneByOne(b *Builder, sim *engine.Simulation, band *Band, fraction float64) {
	sim.Fill(&b.buffers, 0, sim.Count(), fraction)
	sim.FillTrails(&b.bands.lines, 0, sim.Count(), fraction)
	for i, end := range b.bands.lines.Ends {
		if b.buffers.Opacity[i] > 0 {
			b.gather(band, lineStart(&b.bands.lines, i), end, i, 0)
			b.addBand(0, band, true)
		}
	}
}

func TestTrailsInBatchesHaveTheVerticesOfTrailsOneByOne(t *testing.T) {
	bands := map[string]*Band{
		"plain":  {},
		"curves": {Width: 2, WidthOverLength: bentCurve(), OpacityOverLength: bentCurve(), ColorOverLength: warmGradient()},
		"tiled":  {TileLength: 0.3, Scroll: 0.7},
	}
	cameras := []Camera{{}, {Position: engine.Vec3{X: 1, Y: 2, Z: 9}, FieldOfView: 1}}
	for dimensions := 2; dimensions <= 3; dimensions++ {
		options := bouncing(dimensions)
		options.Trail = engine.Trail{Points: 9}
		sim := stepped(t, options, 100)
		var batched, single Builder
		for name, band := range bands {
			for i, fraction := range []float64{0, 0.4, 1, 1} {
				got, want := batched.Begin(cameras[i%2]), single.Begin(cameras[i%2])
				batched.AddTrails(0, sim, band, fraction)
				addTrailsOneByOne(&single, sim, band, fraction)
				if len(want.Batches) != 1 || !reflect.DeepEqual(got, want) {
					t.Errorf("%s trails in %dD differ at %v of a step", name, dimensions, fraction)
				}
			}
		}
		batched.Begin(cameras[1])
		sim.Fill(&batched.buffers, 0, sim.Count(), 1)
		sim.FillTrails(&batched.bands.lines, 0, sim.Count(), 1)
		batched.addTrailBatch(0, &zeroBand, 0)
		trails := batched.bands.batch.trails
		all := len(trails)
		if sharp := all - len(slices.DeleteFunc(trails, func(t batchedTrail) bool { return t.sharp })); sharp < all/50 || sharp > all*3/4 {
			t.Errorf("%d trails of %d in %dD are sharp: too few of one kind to tell", sharp, all, dimensions)
		}
	}
}
