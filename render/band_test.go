package render_test

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

func bandSimulation(t testing.TB, options engine.Options) *engine.Simulation {
	t.Helper()
	options.Size, options.Lifetime = engine.Exactly(0.2), engine.Exactly(1e6)
	sim, err := engine.New(options)
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

// corners gives a batch's strip, in either dimension.
func corners(batch render.Batch) []render.Vertex3D {
	strip := slices.Clone(batch.Strip3D)
	for _, v := range batch.Strip2D {
		strip = append(strip, render.Vertex3D{Position: [3]float32{v.Position[0], v.Position[1]}, UV: v.UV, Color: v.Color})
	}
	return strip
}

func ribbonThrough(t *testing.T, dimensions int, band render.Band, points ...engine.Vec3) []render.Vertex3D {
	sim := bandSimulation(t, engine.Options{Dimensions: dimensions, Ribbon: true})
	sim.Emit(len(points), func(p engine.Particle, ctx *engine.EmitContext) { p.SetPosition(points[ctx.Index]) })
	var b render.Builder
	frame := b.Begin(render.Camera{})
	b.AddRibbon(0, sim, &band, 1)
	if len(frame.Batches) == 0 {
		return nil
	}
	return corners(frame.Batches[0])
}

// layers counts the triangles of a strip that cover a point.
func layers(strip []render.Vertex3D, x, y float32) (count int) {
	for i := 2; i < len(strip); i++ {
		var sides [3]float32
		for k := range sides {
			a, b := strip[i-k].Position, strip[i-(k+1)%3].Position
			sides[k] = (b[0]-a[0])*(y-a[1]) - (b[1]-a[1])*(x-a[0])
		}
		if slices.Min(sides[:]) > 0 || slices.Max(sides[:]) < 0 {
			count++
		}
	}
	return count
}

func about(t *testing.T, what string, got float32, want float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) < 1e-3) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestARibbonsCornerIsCoveredOnce(t *testing.T) {
	var dense []engine.Vec3
	for i := range 51 {
		dense = append(dense, engine.Vec3{X: float32(min(i, 25)) / 25, Y: float32(max(i-25, 0)) / 25})
	}
	for _, dimensions := range []int{2, 3} {
		for _, points := range [][]engine.Vec3{{{}, {X: 1}, {X: 1, Y: 1}}, dense} {
			strip := ribbonThrough(t, dimensions, render.Band{}, points...)
			for i := range 70 * 70 {
				x := float32(i%70)*0.02 - 0.1931
				y := float32(i/70)*0.02 - 0.1877
				want := 0
				if x > 0 && x < 1.1 && y > -0.1 && y < 1 && (y < 0.1 || x > 0.9) {
					want = 1
				}
				if got := layers(strip, x, y); got != want {
					t.Fatalf("%dD, %d points: (%v, %v) is covered %d times, want %d", dimensions, len(points), x, y, got, want)
				}
			}
		}
	}
}

func TestAWideBandDoesNotOverlapInsideATightTurn(t *testing.T) {
	var points []engine.Vec3
	for i := range 60 {
		// A V whose point falls between two particles.
		x := float32(i)*0.02 - 0.587
		points = append(points, engine.Vec3{X: x, Y: 2 * max(x, -x)})
	}
	strip := ribbonThrough(t, 2, render.Band{Width: 2}, points...)
	for i := range 60 {
		if y := float32(i) * 0.007; layers(strip, 0.0013, y) != 1 {
			t.Errorf("at y = %v the band lies %d deep", y, layers(strip, 0.0013, y))
		}
	}
}

func TestHairpinsAndRepeatedPointsGiveNoSpike(t *testing.T) {
	for name, points := range map[string][]engine.Vec3{
		"a 180° turn":       {{}, {X: 1}, {}},
		"nearly so":         {{}, {X: 1}, {Y: 0.001}},
		"repeated points":   {{}, {}, {X: 1}, {X: 1}, {X: 0.5}, {X: 0.5}},
		"towards the eye":   {{}, {Z: 1}, {X: 1, Z: 1}},
		"all in one place ": {{X: 1}, {X: 1}, {X: 1}},
	} {
		for i := range 4 {
			strip := ribbonThrough(t, 2+i%2, render.Band{Smoothing: i / 2 * 3}, points...)
			if len(strip) == 0 != (points[0].X == 1) {
				t.Errorf("%s: %d vertices", name, len(strip))
			}
			for _, v := range strip {
				if x, y := v.Position[0], v.Position[1]; !(x > -0.2 && x < 1.2 && y > -0.2 && y < 0.2 && v.UV[0] >= 0 && v.UV[0] <= 1) {
					t.Errorf("%s: a vertex is %v", name, v)
				}
			}
		}
	}
}

func TestCurvesRunFromTheYoungestToTheOldest(t *testing.T) {
	strip := ribbonThrough(t, 2, render.Band{
		Width: 2, WidthOverLength: curves.Even(curves.Linear, 1, 0).Bake(), OpacityOverLength: curves.Even(curves.Linear, 0.2, 1).Bake(),
		ColorOverLength: curves.Gradient{Stops: []curves.Stop{{Color: color.NRGBA{R: 255, A: 255}}, {Time: 1, Color: color.NRGBA{B: 255, A: 255}}}}.Bake(),
	}, engine.Vec3{X: 4}, engine.Vec3{X: 1}, engine.Vec3{})
	for i, u := range []float64{1, 0.25, 0} {
		about(t, "u", strip[2*i].UV[0], u)
		about(t, "the top edge", strip[2*i].Position[1], 0.2*(1-u))
		about(t, "the bottom edge's v", strip[2*i+1].UV[1], 1)
	}
	if tail, head := strip[0].Color, strip[5].Color; tail != (color.NRGBA{B: 255, A: 255}) || head != (color.NRGBA{R: 255, A: 51}) {
		t.Errorf("the tail is %v and the head %v", tail, head)
	}
}

func TestSmoothingFollowsACircle(t *testing.T) {
	var points []engine.Vec3
	for i := range 8 {
		points = append(points, engine.Vec3{X: float32(math.Cos(float64(i) * math.Pi / 4)), Y: float32(math.Sin(float64(i) * math.Pi / 4))})
	}
	strip := ribbonThrough(t, 2, render.Band{Smoothing: 3, Width: 1e-3}, points...)
	if len(strip) != 2*(7*4+1) {
		t.Fatalf("%d vertices", len(strip))
	}
	for _, v := range strip[8 : len(strip)-8] {
		// Straight segments would come as near as 0.924.
		if radius := math.Hypot(float64(v.Position[0]), float64(v.Position[1])); math.Abs(radius-1) > 0.02 {
			t.Errorf("a vertex lies at radius %v", radius)
		}
	}
}

func TestARibbonKeepsTheAxisOfEachBirth(t *testing.T) {
	sim := bandSimulation(t, engine.Options{Ribbon: true, RibbonAxis: engine.Vec3{Y: 3}})
	sim.Emit(1, nil)
	sim.SetTransform(engine.Transform{Orientation: engine.Euler(math.Pi/2, 0, 0)})
	sim.Emit(1, nil)
	var b render.Builder
	frame := b.Begin(render.Camera{})
	b.AddRibbon(0, sim, &render.Band{}, 1)
	about(t, "the old tip's y", frame.Batches[0].Strip3D[0].Position[1], 0.2)
	about(t, "the new tip's z", frame.Batches[0].Strip3D[2].Position[2], 0.2)
	about(t, "the new hilt's z", frame.Batches[0].Strip3D[3].Position[2], 0)
}

// flying gives particles in rows 1 apart, with trails of half a second, that have flown along X at 4 for a second.
func flying(t testing.TB, dimensions, count int) *engine.Simulation {
	sim := bandSimulation(t, engine.Options{Capacity: count, Dimensions: dimensions, Trail: engine.Trail{Points: 16}})
	sim.Emit(count, func(p engine.Particle, ctx *engine.EmitContext) {
		p.SetPosition(engine.Vec3{Y: float32(ctx.Index % 100)})
		p.SetVelocity(engine.Vec3{X: 4})
	})
	for range 60 {
		sim.Step(1.0 / 60)
	}
	return sim
}

func TestAllTrailsAreOneStripThatFadesToTheTail(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		var b render.Builder
		frame, band := b.Begin(render.Camera{Height: 9}), new(render.Band)
		b.AddTrails(0, flying(t, dimensions, 3), band, 1)
		b.AddTrails(0, flying(t, dimensions, 1), band, 1)
		if len(frame.Batches) != 1 || (len(frame.Batches[0].Strip2D) > 0) != (dimensions == 2) {
			t.Fatalf("%dD: the batches are %v", dimensions, frame.Batches)
		}
		strip := corners(frame.Batches[0])
		for y, want := range []int{2, 0, 1, 0, 1, 0} {
			for _, x := range []float32{2.03, 3.03, 3.97} {
				if got := layers(strip, x, float32(y)/2+0.013); got != want {
					t.Errorf("%dD: row %d is covered %d times, want %d", dimensions, y, got, want)
				}
			}
		}
		for _, v := range strip {
			about(t, "u", v.UV[0], float64(4-v.Position[0])/2)
			if math.Abs(float64(v.Color.A)-255*float64(1-v.UV[0])) > 0.6 {
				t.Errorf("alpha is %d at u = %v", v.Color.A, v.UV[0])
			}
		}
	}
}

func TestTilesStayOnThePathAndScrollByTheClock(t *testing.T) {
	sim := flying(t, 2, 1)
	for _, scroll := range []float32{0, 0.7} {
		for _, fraction := range []float64{0.25, 1, 0.5} {
			sim.Step(0.11)
			var b render.Builder
			frame := b.Begin(render.Camera{})
			b.AddTrails(0, sim, &render.Band{TileLength: 0.8, Scroll: scroll}, fraction)
			for _, v := range frame.Batches[0].Strip2D {
				want := -float64(v.Position[0])/0.8 - float64(scroll)*(sim.Time()-0.11*(1-fraction))
				about(t, "u, less whole tiles", float32(math.Remainder(float64(v.UV[0])-want, 1)), 0)
			}
			if !frame.Batches[0].Repeats {
				t.Error("the texture does not repeat")
			}
		}
	}
}

func TestVertexBuffersOnlyGrow(t *testing.T) {
	var b render.Builder
	many := flying(t, 3, 600)
	few := flying(t, 3, 2)
	band := &render.Band{Smoothing: 2}
	allocations := testing.AllocsPerRun(4, func() {
		for _, sim := range [...]*engine.Simulation{few, many, few, many} {
			b.Begin(render.Camera{})
			b.AddTrails(0, sim, band, 0.5)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations once warm", allocations)
	}
}

func BenchmarkTenThousandTrailsOfSixteenPoints(b *testing.B) {
	for _, dimensions := range []int{2, 3} {
		sim, band := flying(b, dimensions, 10_000), new(render.Band)
		b.Run(fmt.Sprintf("build %dD", dimensions), func(b *testing.B) {
			var builder render.Builder
			for b.Loop() {
				builder.Begin(render.Camera{})
				builder.AddTrails(0, sim, band, 0.5)
			}
		})
		b.Run(fmt.Sprintf("step %dD", dimensions), func(b *testing.B) {
			for b.Loop() {
				sim.Step(1.0 / 60)
			}
		})
	}
}
