package shader

// A Stage is one step in colouring a particle. It has a function for each rate at which it has work,
// and the rest are nil. A function gives its results by assigning to its argument's Tint, Current or
// Texel. All stages run at one rate before any runs at the next.
type Stage struct {
	Name string
	// When turns the stage on for a batch. If it is nil, the stage is always on, and a Pixel function
	// then keeps the software renderer off its fast path for every material.
	When *Condition

	// Particle runs once for each instance, and for each vertex of a strip.
	Particle func(*Particle)
	// VertexColor runs for each vertex of a ring, or of a mesh that has colours.
	VertexColor func(*VertexColor)
	// Vertex runs for each vertex of a mesh.
	Vertex func(*Vertex)
	// Frames runs for each pixel of an instance that shows two frames at once.
	Frames func(*Frames)
	// Pixel runs for each pixel. It must leave a texel of all zeros so, since renderers skip those.
	Pixel func(*Pixel)
	// Fragment runs in place of Pixel, for each pixel of a layered material.
	Fragment func(*Fragment)
	// Read takes the place of Fragment, and has the renderer read a texture.
	Read *Read

	// InPlainSpans marks the Pixel function that the software renderer's AVX2 spans also do.
	InPlainSpans bool
}

// Particle is what a stage has for each particle. Inputs run from 0 to 1.
type Particle struct {
	// Color is the record's own, and not premultiplied.
	Color Color
	// Erosion and Glow are a render.Instance's. They are 0 on a strip.
	Erosion, Glow Value
	// Tint is the result. It starts as 1.
	Tint Color
}

// VertexColor is what a stage has at a vertex with a colour of its own.
type VertexColor struct {
	// Color is the vertex's, premultiplied.
	Color Color
	// Tint is the result. It starts as the particle's.
	Tint Color
}

// Vertex is what a stage has at each vertex of a mesh.
type Vertex struct {
	// Facing is the part of the normal that lies along the camera's back axis: 0 is edge on.
	Facing Value
	// Tint is the result. It starts as the particle's.
	Tint Color
}

// Frames is what a stage has where an animation is between two frames.
type Frames struct {
	// Current is the result.
	Current, Next Sample
	// Mix is how much of Next shows.
	Mix Value
}

// Pixel is what a stage has at each pixel.
type Pixel struct {
	// Erosion is a render.Instance's. It is 0 on a strip.
	Erosion Value
	// Tint starts as that of the vertices, interpolated.
	Tint Color
	// Texel starts as the texture's premultiplied colour. It is blended when the last stage has run.
	Texel Color

	discards [][2]Value
}

// DiscardIfAtMost draws nothing at this pixel if value <= limit.
func (p *Pixel) DiscardIfAtMost(value, limit Value) {
	p.discards = append(p.discards, [2]Value{value, limit})
}

// A Sample is a texel as it was read. The software renderer keeps those packed in four bytes.
type Sample struct{ node *node }

// Mix goes from s to another sample, by a share that is a byte of the instance.
func (s Sample) Mix(to Sample, share Value) Sample {
	return Sample{&node{op: OpMixSamples, args: []*node{s.node, to.node, share.node}}}
}
