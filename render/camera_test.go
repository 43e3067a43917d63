package render

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

// onScreen gives where a camera shows a point, from −1 to 1 across the picture.
func onScreen(c Camera, aspect float32, point [3]float32) [2]float32 {
	v := [4]float32{point[0], point[1], point[2], 1}
	for _, m := range [][16]float32{c.ViewMatrix(), c.ProjectionMatrix(aspect)} {
		var product [4]float32
		for i, entry := range m {
			product[i%4] += entry * v[i/4]
		}
		v = product
	}
	return [2]float32{v[0] / v[3], v[1] / v[3]}
}

func TestCameraShowsAPointWhereGeometryPutsIt(t *testing.T) {
	type vec = [3]float32
	halfHeight := float32(5 * math.Tan(math.Pi/8))
	for _, c := range []struct {
		name   string
		camera Camera
		point  vec
		want   [2]float32
	}{
		{"zero value", Camera{}, vec{halfHeight, halfHeight, 0}, [2]float32{0.5, 1}},
		{"right angle", Camera{Position: engine.Vec3{Z: 2}, FieldOfView: math.Pi / 2}, vec{4, -2, -2}, [2]float32{0.5, -0.5}},
		{"orthographic ignores depth", Camera{Height: 4}, vec{2, 1, -30}, [2]float32{0.5, 0.5}},
		{"from +X, −Z is to the right", Camera{Position: engine.Vec3{X: 3}, Height: 2}, vec{0, 0, -1}, [2]float32{0.5, 0}},
		{"from above, −Z is up", Camera{Position: engine.Vec3{Y: 3}, Height: 2}, vec{1, 0, -1}, [2]float32{0.5, 1}},
		{"rolled", Camera{Up: engine.Vec3{X: 9}, Height: 2}, vec{1, 0, 0}, [2]float32{0, 1}},
		{"target is central", Camera{Position: engine.Vec3{X: 4, Y: 5, Z: 6}, Target: engine.Vec3{X: 1, Y: 2, Z: -3}}, vec{1, 2, -3}, [2]float32{}},
		{"a game's matrices", Camera{
			Height:     99,
			View:       [16]float32{0: 1, 5: 1, 10: 1, 12: 1, 15: 1},
			Projection: [16]float32{0: 0.25, 5: -0.5, 10: 1, 15: 1},
		}, vec{1, 1, 0}, [2]float32{0.5, -0.5}},
	} {
		got := onScreen(c.camera, 2, c.point)
		if !(math.Hypot(float64(got[0]-c.want[0]), float64(got[1]-c.want[1])) < 1e-5) {
			t.Errorf("%s: shown at %v, want %v", c.name, got, c.want)
		}
	}
}
