package render

// A Mesh is a shape to draw for each particle. It must not change once drawn: renderers recognise
// it by its address.
type Mesh struct {
	Vertices []MeshVertex
	// Indices are three for each triangle, anticlockwise as seen from outside.
	Indices []uint32
}

// A MeshVertex is a corner of a Mesh, in 32 bytes.
type MeshVertex struct {
	Position, Normal [3]float32
	// UV is the place in a frame's region, from its top left. It is clamped to the region.
	UV [2]float32
}
