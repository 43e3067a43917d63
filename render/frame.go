package render

import "github.com/fxeditor/fxeditor/engine"

// A Frame is everything there is to draw at one moment, as one camera sees it.
type Frame struct {
	// Camera is the one that the batches were turned and sorted for.
	Camera Camera
	// Batches are to be drawn in order.
	Batches []Batch
	// GPU lists the emitters whose particles a GPU has. It is empty outside GPU mode.
	GPU []GPUEmitter
	// Bloom is added after the batches. A game with a bloom of its own may clear it before drawing.
	Bloom Bloom
}

// A Batch is one draw: one emitter's particles in one mode. It has one of Instances, a strip and Data,
// or none of them if a [GPUEmitter] makes its instances.
type Batch struct {
	// Emitter is the emitter's place in its effect. In a world's frame, emitters that look alike share batches,
	// and it is that of any one of them.
	Emitter int
	Material
	// SkipsBloom leaves the batch out of the second drawing that the frame's [Bloom] is made from.
	SkipsBloom bool

	// Instances are each a copy of one shape. A point p of the shape is drawn at
	// Position + turn((p − Pivot)·(width, height, depth)).
	Instances []Instance
	// Mesh is the shape. Nil is the unit square in XY, centred on the origin, with the top of its region at +Y.
	Mesh *Mesh
	// Pivot is the point of the shape that lies at each instance's Position.
	Pivot engine.Vec3
	// Oriented makes turn a Rotation about the instance's Axis. Without it the shape's axes are
	// the camera's right, up and back, and Rotation is about the last.
	Oriented bool
	// Regions are the texture's frames. Instances have at least one, and name none beyond them.
	Regions []Region
	// HasDepth takes each instance's depth from RowShape. Without it the depth is |width|.
	HasDepth bool
	// Ring has each instance shape the Mesh, of which only the UV counts. A vertex lies at an angle of
	// (u − ½)·arc, clockwise from +Y as seen from +Z, and at v of the way from the outer circle to the
	// inner. A circle is centred on the Z axis, at its height. The vertex's colour is mixed likewise, and
	// its normal is at right angles to the band: +Z on a flat ring whose outer radius is the larger.
	// If the Values have RowMiddleColor, v = ½ lies on the middle circle, and each half of the band is mixed by itself.
	Ring bool

	// Values are the numbers that the Layers, HasDepth and Ring take from each particle.
	Values Values

	// Strip2D is a triangle strip, in which triangles of no area join separate bands.
	Strip2D []Vertex2D
	// Strip3D takes its place for a simulation in three dimensions.
	Strip3D []Vertex3D

	// Mode is set if the batch is in a mode of the game's own.
	Mode *Mode
	// Data is what that mode has filled, in its Layout.
	Data []byte
}

// HasShapes reports whether the batch has instances or a strip. One that has only Data does not.
func (b *Batch) HasShapes() bool { return len(b.Instances)+len(b.Strip2D)+len(b.Strip3D) > 0 }

// A Region is a part of a texture, in fractions of its size from the top left. It is 16 bytes: Left,
// Top, Right and Bottom, each a float32.
type Region = engine.Region
