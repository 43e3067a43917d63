package glsl

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// A View is what all the batches of a frame are drawn with.
type View struct {
	Camera
	// Viewport is the picture's place in the game's framebuffer, and SceneArea that of the scene's textures.
	Viewport, SceneArea image.Rectangle
	// HasSceneDepth is set if the SceneDepth sampler has a texture. That HoldsDistances, as a render.DepthMap
	// does, or else a depth buffer's values.
	HasSceneDepth, HoldsDistances bool
	// HasSolids is set once the SolidsPass is drawn, if there is to be one.
	HasSolids bool
}

// A Pass says what batches are drawn for.
type Pass int

const (
	// ColorPass draws the picture.
	ColorPass Pass = iota
	// UnderlayPass draws the solids once more, first, in a multisampled framebuffer. A solid hides whole
	// pixels but may cover only some of their samples, and this fills the rest.
	UnderlayPass
	// SolidsPass finds the least distance of any solid.
	SolidsPass
	// ShiftPass sums the shifts of a distortion.
	ShiftPass
	// LightPass draws what the bloom is made from.
	LightPass
)

// IsAside reports whether the pass draws in a target of our own, and not in the game's framebuffer.
func (p Pass) IsAside() bool { return p >= SolidsPass }

// Draws reports whether a batch has any part in the pass.
func (p Pass) Draws(batch *render.Batch) bool {
	distorts := material.Distorts(&batch.Material)
	if p == ShiftPass {
		return distorts
	}
	if distorts && batch.Layers.DistortionOpacity == 0 || p == LightPass && batch.SkipsBloom {
		return false
	}
	return p != SolidsPass && p != UnderlayPass || material.IsSolid(&batch.Material)
}

// BlendOf gives how a batch meets what any pass but the SolidsPass has drawn.
func (p Pass) BlendOf(batch *render.Batch) render.Blend {
	if p == ShiftPass || p == LightPass && batch.Blend == render.BlendScreen {
		return render.BlendAdditive
	}
	return batch.Blend
}
