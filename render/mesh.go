package render

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Mesh is a shape to draw for each particle. It must not change once drawn: renderers recognise
// it by its address.
type Mesh struct {
	// Vertices are the corners that Indices name.
	Vertices []MeshVertex
	// Indices are three for each triangle, anticlockwise as seen from outside.
	Indices []uint32
	// Colors multiply the tint at each vertex. They are not premultiplied, and count only if there is
	// one for every vertex.
	Colors []color.NRGBA
}

// RingMesh gives the grid that a batch with Ring set shapes: so many segments along the arc, and rows
// across it. Its own positions are those of a disc.
func RingMesh(segments, rows int) *Mesh {
	mesh := new(Mesh)
	for row := range rows + 1 {
		for column := range segments + 1 {
			u, v := float32(column)/float32(segments), float32(row)/float32(rows)
			sin, cos := exact.SinCos(float64(u) - 0.5)
			radius := (1 - v) / 2
			mesh.Vertices = append(mesh.Vertices, MeshVertex{
				Position: [3]float32{float32(sin) * radius, float32(cos) * radius}, Normal: [3]float32{2: 1}, UV: [2]float32{u, v},
			})
			if top := uint32(len(mesh.Vertices) - 1); row < rows && column < segments {
				bottom := top + uint32(segments) + 1
				mesh.Indices = append(mesh.Indices, top, bottom, bottom+1, top, bottom+1, top+1)
			}
		}
	}
	return mesh
}
