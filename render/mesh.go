package render

// A Mesh is a shape to draw for each particle. It must not change once drawn: renderers recognise
// it by its address.
type Mesh struct {
	// Vertices are the corners that Indices name.
	Vertices []MeshVertex
	// Indices are three for each triangle, anticlockwise as seen from outside.
	Indices []uint32
}
