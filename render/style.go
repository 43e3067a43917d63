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
	// Give the simulation KeepsHeading, or a particle at rest stands upright.
	FaceAlongVelocity
	// FaceUpright keeps +Y up, and turns about it to face the camera.
	FaceUpright
	// FaceInPlane faces along the style's Normal, in the emitter's frame.
	FaceInPlane
	// FaceWithEmitter has the emitter's own axes.
	FaceWithEmitter
	// FaceAboutAxis is FaceWithEmitter with the particle's tilt and rotation, and then turns about the
	// particle's own +Y to face the camera.
	FaceAboutAxis
)

// DrawOrder says which particles of an emitter are drawn first, and so lie behind.
type DrawOrder uint8

const (
	// OrderOldestFirst puts the youngest in front.
	OrderOldestFirst DrawOrder = iota
	// OrderYoungestFirst puts the oldest in front.
	OrderYoungestFirst
	// OrderFarthestFirst sorts by depth from the camera, and keeps those of one depth oldest first.
	OrderFarthestFirst
)

// A Style says how one simulation's particles are drawn as quads or meshes.
// The zero Style is white squares that face the camera.
type Style struct {
	Material
	// Mesh is the shape of each particle. Nil is the unit square in XY, centred on the origin.
	Mesh *Mesh
	// Pivot is the point of the shape that lies on the particle.
	Pivot engine.Vec3
	// Ring and HasDepth are as in a [Batch]. A ring needs a Mesh, such as [RingMesh] gives.
	Ring, HasDepth bool
	// Tracks give each particle its Values. They may be nil.
	Tracks *Tracks

	// Facing is which way the shape is turned.
	Facing Facing
	// Aligned is for a simulation whose Shape has Align, or that has InheritRotation.
	// With FaceCamera each particle's top then points on
	// screen the way that it set off, and with FaceUpright that way stands in for +Y.
	Aligned bool
	// Stretch adds this many seconds of its motion to the height of a particle with FaceAlongVelocity.
	Stretch float32
	// Normal is the direction for FaceInPlane. Zero means +Y.
	Normal engine.Vec3
	// Tilt turns each particle about X, then Y, then Z. Its rotation is then about SpinAxis,
	// or about its own tilted Z if that is zero. Each particle samples both at random between the two ends.
	Tilt, SpinAxis [2]engine.Vec3
	// TiltMotion changes that tilt as a particle ages.
	TiltMotion engine.TiltMotion

	// Order is that of the instances in the batch.
	Order DrawOrder
	// BlendsFrames fades each frame of an animation into the next.
	BlendsFrames bool
	// ErosionOverLife eats the texture away where it is least opaque, if the material Erodes.
	// GlowOverLife takes BlendAlpha from covering, at 0, to adding light, at 1.
	ErosionOverLife, GlowOverLife *curves.Table
}
