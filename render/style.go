package render

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
)

// Facing says which way a quad or mesh is turned, before its own rotation.
type Facing uint8

const (
	// FaceCamera faces the camera.
	FaceCamera Facing = iota
	// FaceAlongVelocity puts the shape's +Y along its motion. A quad still faces the camera.
	FaceAlongVelocity
	// FaceUpright keeps +Y up, and turns about it to face the camera.
	FaceUpright
	// FaceInPlane faces along the style's Normal, in the emitter's frame.
	FaceInPlane
	// FaceWithEmitter has the emitter's own axes.
	FaceWithEmitter
)

// DrawOrder says which particles of an emitter are drawn first, and so lie behind.
type DrawOrder uint8

// The orders. FarthestFirst keeps those of one depth oldest first.
const (
	OldestFirst DrawOrder = iota
	YoungestFirst
	FarthestFirst
)

// A Style says how one simulation's particles are drawn as quads or meshes.
// The zero Style is white squares that face the camera.
type Style struct {
	Material
	// Mesh is a square if nil. Pivot is its point that lies on the particle.
	Mesh  *Mesh
	Pivot engine.Vec3

	Facing Facing
	// Stretch adds this many seconds of its motion to the height of a particle that lies FaceAlongVelocity.
	Stretch float32
	// Normal is +Y if zero.
	Normal engine.Vec3
	// Tilt turns each particle for good, about X, then Y, then Z. Its rotation is then about SpinAxis,
	// or about its own tilted Z if that is zero. Each particle draws both between the two ends.
	Tilt, SpinAxis [2]engine.Vec3

	// Order is that of the instances in the batch.
	Order DrawOrder
	// BlendsFrames fades each frame of an animation into the next.
	BlendsFrames bool
	// ErosionOverLife eats the texture away where it is least opaque, if the material Erodes.
	// GlowOverLife takes an BlendAlpha blend from covering, at 0, to BlendAdditive, at 1.
	ErosionOverLife, GlowOverLife *curves.Table
}
