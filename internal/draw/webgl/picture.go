package webgl

import "image"

// A Picture says where and how a frame is drawn.
type Picture struct {
	Viewport image.Rectangle
	// Opacity fades the whole frame, from 0 to 1.
	Opacity float32
	// Absorbed is 1 minus a tint of the whole frame, so that zero leaves its red, green and blue alone.
	Absorbed [3]float32
	// UpsideDown puts the picture's top in the framebuffer's first row.
	UpsideDown bool
	// FrontIsClockwise is WebGL's front face.
	FrontIsClockwise bool
	SkipsBloom       bool

	// Linear is set if the framebuffer is blended as linear light, and not as sRGB values.
	Linear bool
	// PassesWhite is set if it holds floats.
	PassesWhite  bool
	Multisampled bool
	// HasColor and HasDepth are set if those buffers can be copied.
	HasColor, HasDepth bool
	// Tested is set if the depth or stencil test is on.
	Tested bool
	// FloatTargets is set if the device can draw in half floats.
	FloatTargets bool

	// Depth is where the scene's depth comes from.
	Depth DepthSource
	// SceneColorSize is that of the scene's colour texture, or zero if there is none.
	SceneColorSize image.Point
	// SceneArea is the part of the framebuffer that the scene's textures cover. Empty is the viewport.
	SceneArea image.Rectangle
}

// A DepthSource says what soft particles fade before.
type DepthSource uint8

const (
	// NoDepth leaves them their emitter's planes.
	NoDepth DepthSource = iota
	// DepthTexture has a depth buffer's values in SceneDepth, and DistanceTexture those of a render.DepthMap.
	// Either also hides particles.
	DepthTexture
	DistanceTexture
	// OwnDepth copies the framebuffer's depth, if any batch is soft. Only those batches read it.
	OwnDepth
)
