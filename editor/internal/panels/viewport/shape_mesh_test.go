package viewport

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

func TestAMeshShapeIsOutlinedByItsCreasesAtItsSize(t *testing.T) {
	e := effect.NewEmitter("a")
	e.Shape.Type, e.Shape.Mesh = effect.ShapeMesh, "builtin:cube"
	e.Shape.Size.Y = effect.Constant(4)
	e.Position.X = effect.Constant(10)
	wires := new(meshWires).of(&e.Shape, assets.Disk("."))
	if len(wires) != 12 {
		t.Errorf("a cube has %d edges", len(wires))
	}
	expectSpan(t, meshLines(&e, wires, false, 1), corner{9.5, -2, -0.5}, corner{10.5, 2, 0.5})
	expectSpan(t, meshLines(&e, wires, true, 1), corner{9.5, -2, 0}, corner{10.5, 2, 0})
	if edges := len(wireframe(render.RingMesh(300, 300))); edges == 0 || edges > mostMeshEdges {
		t.Errorf("a detailed mesh has %d edges", edges)
	}
}
