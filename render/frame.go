package render

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
)

// A Frame is everything there is to draw at one moment, as one camera sees it. Draw its batches in order.
type Frame struct {
	Camera  Camera
	Batches []Batch
}

// A Batch is one draw: one emitter's particles in one mode. It has Instances or a strip, not both.
type Batch struct {
	// Emitter is the emitter's place in its effect.
	Emitter int
	Material

	// Instances are each a copy of Mesh, or of the unit square in XY if that is nil. A point p of
	// the shape is drawn at Position + turn((p − Pivot)·(width, height, |width|)).
	Instances []Instance
	Mesh      *Mesh
	Pivot     engine.Vec3
	// Oriented makes turn a Rotation about the instance's Axis. Without it the shape's axes are
	// the camera's right, up and back, and Rotation is about the last.
	Oriented bool
	// Regions are the texture's frames. Instances have at least one, and name none beyond them.
	Regions []Region

	// Strip2D or Strip3D is a triangle strip, in which triangles of no area join separate bands.
	Strip2D []Vertex2D
	Strip3D []Vertex3D

	// Data is what a Mode of the game's own has filled, in that mode's Layout.
	Mode *Mode
	Data []byte
}

// HasShapes reports whether the batch has instances or a strip. One that has only Data does not.
func (b *Batch) HasShapes() bool { return len(b.Instances)+len(b.Strip2D)+len(b.Strip3D) > 0 }

// A Material says how a batch's pixels are coloured. In this order:
//
//  1. The texture is sampled, inside the frame's region, and mixed with the next frame.
//  2. If it Erodes, the sample's alpha a becomes clamp((a − erosion) / ErosionSoftness, 0, 1), and its
//     colour keeps its hue. Where a is 0 nothing is drawn.
//  3. That is multiplied by the premultiplied colour of the instance or vertex.
//  4. On a mesh, red, green and blue are multiplied by 1 − Shading·(1 − |n|), where n is the
//     part of the vertex's turned normal that lies along the camera's back axis.
//  5. BlendAlpha is multiplied by 1 − Glow, and the result is blended.
//
// On a strip that erodes, the erosion is 1 less the vertex's alpha, and the colour counts as opaque.
type Material struct {
	// Texture is never nil in a Batch. In a Style, nil is solid white.
	Texture *Texture
	Blend   Blend
	// Nearest samples whole texels, for pixel art; else four are mixed.
	Nearest bool
	// MaxLevel is how many of the texture's smaller copies may be used. Where one pixel spans at most
	// s texels, the one sampled is min(round(log2 s), MaxLevel).
	MaxLevel int
	// Repeats wraps a strip's texture along its length; else it is clamped.
	Repeats bool
	Erodes  bool
	// ErosionSoftness is above 0 in a Batch that Erodes.
	ErosionSoftness float32
	// CullsBackFaces leaves out a mesh's triangles that run clockwise on screen. A mirrored instance is
	// judged as though it were not.
	CullsBackFaces bool
	Shading        float32
}

// A Region is a part of a texture, in fractions of its size from the top left.
type Region = engine.Region

// An Instance is one particle as drawn, in 40 bytes.
type Instance struct {
	// Position is where the shape's pivot lies, in world space.
	Position [3]float32
	// Size is the width and height, in world units. A negative one mirrors the shape.
	Size [2]float32
	// Rotation is anticlockwise, in radians.
	Rotation float32
	// Color is the tint, with the opacity in A.
	Color color.NRGBA
	// Frame and NextFrame index the batch's regions.
	Frame, NextFrame uint16
	// Axis is used in an Oriented batch.
	Axis Axis
	// FrameMix is how much of NextFrame shows. It, Erosion and Glow run from 0 to 255 for 0 to 1.
	FrameMix, Erosion, Glow uint8
	_                       uint8
}

// A Vertex2D is a corner of a strip in the XY plane, in 20 bytes.
type Vertex2D struct {
	Position [2]float32
	// UV is the place in the texture, from its top left: u along the band and v across it.
	UV    [2]float32
	Color color.NRGBA
}

// A Vertex3D is a Vertex2D with a Z, in 24 bytes.
type Vertex3D struct {
	Position [3]float32
	UV       [2]float32
	Color    color.NRGBA
}

// Blend says how a premultiplied source colour s meets what is already drawn, d.
type Blend uint8

// The blend modes.
const (
	// BlendAlpha gives s + d·(1 − s.a).
	BlendAlpha Blend = iota
	// BlendAdditive gives s + d and leaves d's alpha alone: light covers nothing.
	BlendAdditive
	// BlendMultiply gives s·d + d·(1 − s.a) and leaves d's alpha alone.
	BlendMultiply
	// BlendScreen gives s + d·(1 − s) and leaves d's alpha alone.
	BlendScreen
)
