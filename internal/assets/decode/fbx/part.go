package fbx

import (
	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/render"
)

// PartMesh gives one part's mesh as its object holds it: about its pivot, and in the file's units.
// It has the file's axes too, unless upright is set, which turns them so that +Y is up.
func (s *Scene) PartMesh(index int, upright bool) (*render.Mesh, error) {
	part := s.Parts[index]
	part.ToWorld = part.toPivot
	if upright {
		part.ToWorld = meshbuild.Product(s.axes, part.toPivot)
	}
	return (&Scene{Parts: []Part{part}}).Mesh()
}
