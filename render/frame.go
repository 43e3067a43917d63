package render

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
)

// A Frame is everything there is to draw at one moment. Draw its batches in order.
type Frame struct {
	Camera  Camera
	Batches []Batch
}

// A Batch is one draw: the particles of one emitter, with one texture and one blend.
type Batch struct {
	// Emitter is the emitter's place in its effect.
	Emitter int
	// Texture is never nil.
	Texture *Texture
	// Regions are the texture's frames. There is at least one, and every Instance.Frame is among them.
	Regions   []Region
	Blend     Blend
	Instances []Instance
}

// A Region is a part of a texture, in fractions of its size from the top left.
type Region = engine.Region

// An Instance is one particle as drawn: a quad that faces the camera.
type Instance struct {
	// Position is the quad's centre, in world space.
	Position [3]float32
	// Size is its width and height, in world units.
	Size [2]float32
	// Rotation turns it anticlockwise on screen, in radians.
	Rotation float32
	// Color is the tint, with the opacity in A. It multiplies the texture.
	Color color.NRGBA
	// Frame indexes the batch's regions.
	Frame uint16
}

// Blend says how a premultiplied source colour s meets what is already drawn, d.
type Blend uint8

// The blend modes.
const (
	// Alpha gives s + d·(1 − s.a).
	Alpha Blend = iota
	// Additive gives s + d and leaves d's alpha alone: light covers nothing.
	Additive
	// Multiply gives s·d + d·(1 − s.a) and leaves d's alpha alone.
	Multiply
	// Screen gives s + d·(1 − s) and leaves d's alpha alone.
	Screen
)
