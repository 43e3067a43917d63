package orbit

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// seen gives a point's place in a camera's picture, in picture heights from its middle.
func seen(camera render.Camera, point Vector) (x, y float64) {
	v := [4]float64{point[0], point[1], point[2], 1}
	for _, m := range [][16]float32{camera.ViewMatrix(), camera.ProjectionMatrix(1)} {
		var product [4]float64
		for i, entry := range m {
			product[i%4] += float64(entry) * v[i/4]
		}
		v = product
	}
	return v[0] / v[3] / 2, v[1] / v[3] / 2
}

func expectAt(t *testing.T, v View, point Vector, wantX, wantY float64) {
	t.Helper()
	if x, y := seen(v.Camera(), point); !(math.Hypot(x-wantX, y-wantY) < 1e-4) {
		t.Errorf("%v is seen at (%.4f, %.4f), want (%.4f, %.4f) in %+v", point, x, y, wantX, wantY, v)
	}
}

func TestPanCarriesTheTargetAndZoomKeepsItUnderTheCursor(t *testing.T) {
	for _, flat := range []bool{false, true} {
		v := Default(flat).Panned(0.3, -0.2)
		expectAt(t, v, Vector{}, 0.3, -0.2)
		zoomed := v.Zoomed(4, 0.3, -0.2)
		expectAt(t, zoomed, Vector{}, 0.3, -0.2)
		if got := v.Height() / zoomed.Height(); math.Abs(got-4) > 1e-9 {
			t.Errorf("magnified %v times, want 4", got)
		}
	}
}

func TestTurningStopsStraightAbove(t *testing.T) {
	v := Default(true).Turned(0, 9)
	expectAt(t, v, Vector{0, 3, -v.Height() / 2}, 0, 0.5)
}

func TestTheOvalInAFittedBoxTakesUpItsShare(t *testing.T) {
	for _, flat := range []bool{false, true} {
		for _, aspect := range []float64{0.25, 2} {
			box := Box{Vector{1, 0, -1}, Vector{3, 5, 2}}
			camera, reach := Default(flat).Fitted(box, aspect, 0.8).Camera(), 0.0
			for i := range 200 * 200 {
				sinA, cosA := math.Sincos(float64(i%200) * math.Pi / 100)
				sinB, cosB := math.Sincos(float64(i/200) * math.Pi / 200)
				x, y := seen(camera, box.Centre().Plus(Vector{cosA * sinB, 2.5 * cosB, 1.5 * sinA * sinB}))
				reach = max(reach, 2*math.Abs(x)/aspect, 2*math.Abs(y))
			}
			if math.Abs(reach-0.8) > 1e-3 {
				t.Errorf("flat %v, aspect %v: the oval takes up %v, want 0.8", flat, aspect, reach)
			}
		}
	}
}

func TestViewThroughACameraSeesTheSame(t *testing.T) {
	for _, camera := range []render.Camera{
		{},
		{Position: engine.Vec3{X: -3, Y: 4, Z: 2}, Target: engine.Vec3{Y: 1}, FieldOfView: 1},
		{Position: engine.Vec3{X: 2, Y: 1, Z: -9}, Height: 7},
	} {
		point := Vector{0.5, -0.7, 0.2}
		x, y := seen(camera, point)
		expectAt(t, Through(camera), point, x, y)
	}
}
