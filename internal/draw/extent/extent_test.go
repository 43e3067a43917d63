package extent

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

func TestAShapeIsMeasuredFromItsPivot(t *testing.T) {
	spike := &render.Mesh{Vertices: []render.MeshVertex{{Position: [3]float32{4, 0, 4}}, {Position: [3]float32{-1, 2, 1}}}}
	for name, c := range map[string]struct {
		mesh         *render.Mesh
		pivot, reach engine.Vec3
		want         Extent
	}{
		"a quad by its corner": {nil, engine.Vec3{X: 0.5, Y: -0.5}, engine.Vec3{X: 1, Y: 1}, Extent{[3]float32{-1, 0, 0}, [3]float32{0, 1, 0}, math.Sqrt2}},
		"a mesh":               {spike, engine.Vec3{X: 1}, engine.Vec3{X: 3, Y: 2, Z: 4}, Extent{[3]float32{-2, 0, 1}, [3]float32{3, 2, 4}, 5}},
	} {
		if got := Of(c.mesh, c.pivot); got != c.want || got.Reach() != c.reach {
			t.Errorf("%s: got %+v and a reach of %v, want %+v and %v", name, got, got.Reach(), c.want, c.reach)
		}
	}
}
