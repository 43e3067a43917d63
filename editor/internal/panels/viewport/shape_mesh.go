package viewport

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// mostMeshEdges keeps a detailed model from hiding its particles, and from slowing the view.
const mostMeshEdges = 1500

// A meshWires has the wireframe of the last mesh that was outlined, since the view is laid out for every frame.
type meshWires struct {
	mesh  *render.Mesh
	edges outline
}

// of gives nil for a shape that is no mesh.
func (w *meshWires) of(shape *effect.Shape, files *assets.Set) outline {
	if shape.Type != effect.ShapeMesh {
		return nil
	}
	mesh, _ := files.Mesh(shape.Mesh) // the placeholder, if it is missing
	if mesh != w.mesh {
		w.mesh, w.edges = mesh, wireframe(mesh)
	}
	return w.edges
}

// wireframe gives a mesh's edges, but for those within a flat face. Of a detailed one it gives an even share.
func wireframe(mesh *render.Mesh) (o outline) {
	const mostTriangles, flatCosine = 20 * mostMeshEdges, 0.9999
	corner := func(index uint32) orbit.Vector {
		p := mesh.Vertices[index].Position
		return orbit.Vector{float64(p[0]), float64(p[1]), float64(p[2])}
	}
	var all [][2]orbit.Vector
	normals, inFace := map[[2]orbit.Vector]orbit.Vector{}, map[[2]orbit.Vector]bool{}
	stride := 3 * (len(mesh.Indices)/3/mostTriangles + 1)
	for i := 0; i+2 < len(mesh.Indices); i += stride {
		corners := [3]orbit.Vector{corner(mesh.Indices[i]), corner(mesh.Indices[i+1]), corner(mesh.Indices[i+2])}
		normal := corners[1].Minus(corners[0]).Cross(corners[2].Minus(corners[0]))
		if normal.Length() == 0 {
			continue
		}
		normal = normal.Times(1 / normal.Length())
		for side := range corners {
			ends := [2]orbit.Vector{corners[side], corners[(side+1)%3]}
			if slices.Compare(ends[0][:], ends[1][:]) > 0 {
				ends[0], ends[1] = ends[1], ends[0]
			}
			if other, met := normals[ends]; met {
				inFace[ends] = other.Dot(normal) > flatCosine
			} else {
				normals[ends] = normal
				all = append(all, ends)
			}
		}
	}
	all = slices.DeleteFunc(all, func(ends [2]orbit.Vector) bool { return inFace[ends] })
	for i := 0; i < len(all); i += len(all)/mostMeshEdges + 1 {
		o.addLine(all[i][0], all[i][1])
	}
	return o
}

// meshLines places a mesh shape's wireframe. It is fainter than other outlines, since it has many more lines.
func meshLines(e *effect.Emitter, wires outline, flat bool, scale float32) []scenery.Line {
	size := handles.Largest(e.Shape.Size)
	if flat {
		size[2] = 0
	}
	o := slices.Clone(wires)
	o.stretch(size)
	o.stretch(handles.Largest(e.Scale))
	return o.placed(e.Position, e.Orientation, flat).lines(style.Faded(style.Accent, 0.6), scale)
}
