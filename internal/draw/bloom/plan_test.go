package bloom

import (
	"image"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// planFor plans a glow whose radius is in pixels.
func planFor(size image.Point, threshold, strength, radius float32) Plan {
	return NewPlan(render.Bloom{Threshold: threshold, Strength: strength, Radius: radius}, render.Camera{Height: float32(size.Y)}, size)
}

func TestRadiusIsAsItAppearsAtTheCentre(t *testing.T) {
	square := render.Camera{Position: engine.Vec3{Z: 5}, FieldOfView: math.Pi / 2}
	zoomed := render.Camera{Height: 10, View: [16]float32{1: 3, 4: -3, 10: 3, 15: 1}}
	for name, test := range map[string]struct {
		camera render.Camera
		centre engine.Vec3
		want   float64
	}{
		"flat":                     {render.Camera{Height: 10}, engine.Vec3{X: 7, Z: -90}, 20},
		"a turned and zoomed view": {zoomed, engine.Vec3{}, 60},
		"in perspective":           {square, engine.Vec3{X: 2}, 20},
		"twice as far":             {square, engine.Vec3{Z: -5}, 10},
		"at the camera":            {square, engine.Vec3{Z: 5}, 300},
		"just behind it":           {square, engine.Vec3{Z: 5.01}, 300},
		"far behind it":            {square, engine.Vec3{Z: 15}, 10},
		"nowhere":                  {square, engine.Vec3{Z: float32(math.NaN())}, 300},
	} {
		plan := NewPlan(render.Bloom{Strength: 1, Radius: 1, Centre: test.centre}, test.camera, image.Pt(300, 200))
		if !(math.Abs(float64(plan.Radius)-test.want) < 1e-3) {
			t.Errorf("%s: the radius is %v pixels, want %v", name, plan.Radius, test.want)
		}
	}
}

func TestWeightsAddUpToTheStrengthAndChangeSmoothly(t *testing.T) {
	size := image.Pt(4000, 4000)
	last := planFor(size, 1, 2, 0.01)
	for radius := float32(0.01); radius < 9000; radius *= 1.01 {
		plan := planFor(size, 1, 2, radius)
		sum := 0.0
		for n, weight := range plan.Weights {
			sum += float64(weight)
			if weight < 0 || weight > 0 && (n == 0 || n > plan.Levels) || math.Abs(float64(weight-last.Weights[n])) > 0.03 {
				t.Fatalf("radius %v: the weights went from %v to %v, with %d levels", radius, last.Weights, plan.Weights, plan.Levels)
			}
		}
		if math.Abs(sum-2) > 1e-5 {
			t.Fatalf("radius %v: the weights add up to %v", radius, sum)
		}
		last = plan
	}
}

func TestNoGlowHasNoPlan(t *testing.T) {
	size := image.Pt(8, 8)
	for _, plan := range []Plan{planFor(size, 1, 0, 4), planFor(size, 1, 1, 0), planFor(size, 1, float32(math.NaN()), 4), planFor(image.Pt(0, 8), 1, 1, 4)} {
		if plan.IsOn() || plan.Reach() != 0 {
			t.Errorf("got %+v", plan)
		}
	}
}
