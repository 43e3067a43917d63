package render

import (
	"fmt"
	"image/color"
	"math/bits"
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

func compareTrailPaths(t *testing.T, sim *engine.Simulation) {
	t.Helper()
	bands := map[string]*Band{
		"plain":  {},
		"curves": {Width: 2, WidthOverLength: bentCurve(), OpacityOverLength: bentCurve(), ColorOverLength: warmGradient()},
		"tiled":  {TileLength: 0.3, Scroll: 0.7},
	}
	cameras := []Camera{{}, {Position: engine.Vec3{X: 1, Y: 2, Z: 9}, FieldOfView: 1}}
	var batched, single Builder
	for name, band := range bands {
		for i, fraction := range []float64{0, 0.4, 1, 1} {
			got, want := batched.Begin(cameras[i%2]), single.Begin(cameras[i%2])
			// The second time, they join a strip that is there already.
			for range 2 {
				batched.AddTrails(0, sim, band, fraction)
				addTrailsOneByOne(&single, sim, band, fraction)
			}
			if len(want.Batches) != 1 || len(got.Batches) != 1 {
				t.Fatalf("%s trails make %d batches, and %d one by one", name, len(got.Batches), len(want.Batches))
			}
			a, b := &got.Batches[0], &want.Batches[0]
			if !reflect.DeepEqual(got, want) || !slices.Equal(wordsOf(a.Strip2D), wordsOf(b.Strip2D)) || !slices.Equal(wordsOf(a.Strip3D), wordsOf(b.Strip3D)) {
				t.Errorf("%s trails differ at %v of a step", name, fraction)
			}
		}
	}
}

func TestTrailsInBatchesHaveTheVerticesOfTrailsOneByOne(t *testing.T) {
	for name, change := range map[string]func(*engine.Options){
		"bouncing":              func(*engine.Options) {},
		"a few":                 func(o *engine.Options) { o.Rate = 12 },
		"of unlike lengths":     func(o *engine.Options) { o.Rate, o.Trail.Points = 20, 70 },
		"of two points":         func(o *engine.Options) { o.Trail.Points = 2 },
		"several points a step": func(o *engine.Options) { o.Trail.Interval, o.SmoothEmission = 0.003, true },
		"in local space":        func(o *engine.Options) { o.Space = engine.SpaceLocal },
		"along an axis":         func(o *engine.Options) { o.Velocity = [3]engine.Range{} },
	} {
		for dimensions := 2; dimensions <= 3; dimensions++ {
			t.Run(fmt.Sprintf("%s in %dD", name, dimensions), func(t *testing.T) {
				options := bouncing(dimensions)
				options.Trail = engine.Trail{Points: 9}
				change(&options)
				sim := stepped(t, options, 100)
				compareTrailPaths(t, sim)
				sim.SetMirrored(true)
				sim.Step(1.0 / 60)
				compareTrailPaths(t, sim)
			})
		}
	}
}

func TestBouncingTrailsAreOfBothKinds(t *testing.T) {
	for dimensions := 2; dimensions <= 3; dimensions++ {
		options := bouncing(dimensions)
		options.Trail = engine.Trail{Points: 9}
		options.Opacity = engine.Exactly(1)
		sim := stepped(t, options, 100)
		var b Builder
		all, sharp := 0, 0
		for ; all+groupTrails <= sim.Count(); all += groupTrails {
			b.Begin(Camera{Position: engine.Vec3{X: 1, Y: 2, Z: 9}, FieldOfView: 1})
			sim.Fill(&b.buffers, all, all+groupTrails, 1)
			sim.FillTrails(&b.bands.lines, all, all+groupTrails, 1)
			b.addTrailBatch(0, &zeroBand, 0)
			sharp += bits.OnesCount8(b.bands.group.shape(b.facingBands(), &zeroBand))
		}
		if sharp < all/50 || sharp > all*3/4 {
			t.Errorf("%d trails of %d in %dD are sharp: too few of one kind to tell", sharp, all, dimensions)
		}
	}
}
