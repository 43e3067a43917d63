package render

import "image/color"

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
