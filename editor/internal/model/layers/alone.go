package layers

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Alone gives an effect in which the emitter at index shows only this layer, on plain white and with no
// bloom. Its particles are the same. The emitter must have the layer.
func (l Layer) Alone(fx *effect.Effect, index int) *effect.Effect {
	e := fx.Emitters[index]
	whole := e.Material
	e.Material = decl.New[effect.Material]()
	removeColor(&e)
	if l != GradientMap { // That has nothing to show but what it makes of the texture.
		removeTexture(&e)
	}
	if l != Erosion {
		e.Render.ErosionOverLife = curves.Curve{}
		e.Render.Erode = false
	}
	m := &e.Material
	switch l {
	case Flow:
		m.Detail = pictureOf(whole.Flow.Texture, whole.Flow.Channel, whole.Flow.UV)
	case Detail:
		m.Detail = pictureOf(whole.Detail.Texture, whole.Detail.Channel, whole.Detail.UV)
	case GradientMap:
		m.GradientMap = whole.GradientMap
		m.AlphaFrom = whole.AlphaFrom
		m.UV = whole.UV
	case Mask:
		m.Mask = whole.Mask
	case Erosion:
		m.Erosion = whole.Erosion
	case Fresnel:
		m.Fresnel = whole.Fresnel
		e.Tint = solid(0x000000) // Its light is added, and would not show on white.
	case Displace:
		m.Displace = whole.Displace
		m.Detail = pictureOf(whole.Displace.Texture, whole.Displace.Channel, whole.Displace.UV)
	case Distortion:
		m.Detail = pictureOf(whole.Distortion.Texture, whole.Distortion.Channel, whole.Distortion.UV)
	}
	alone := decl.With(fx, effect.EmitterPath(index), e)
	alone.Bloom, alone.LinkedBloom = nil, nil
	return alone
}

// pictureOf shows a layer's texture as it is placed.
func pictureOf(texture effect.Texture, channel effect.LayerChannel, uv effect.UV) *effect.Detail {
	detail := decl.New[effect.Detail]()
	detail.Texture = texture
	detail.Channel = channel
	detail.UV = uv
	return &detail
}

func removeColor(e *effect.Emitter) {
	white := solid(0xffffff)
	e.Blend = effect.BlendAlpha
	e.Opacity = effect.Constant(1)
	e.Tint = white
	e.Palette = nil
	e.TintVariance, e.EndTint, e.EndTintVariance = nil, nil, nil
	e.ColorOverLife, e.ColorBySpeed = curves.Gradient{}, curves.Gradient{}
	e.TintOverTime = curves.Gradient{}
	e.Render.AdditiveOverLife = curves.Curve{}
	ring := &e.Render.Ring
	ring.Inner.Color, ring.Outer.Color = white, white
	ring.Inner.ColorOverLife, ring.Outer.ColorOverLife = curves.Gradient{}, curves.Gradient{}
	if c := ring.Middle; c != nil {
		ring.Middle = &effect.MiddleCircle{Position: c.Position, PositionOverLife: c.PositionOverLife, Color: white}
	}
}

func removeTexture(e *effect.Emitter) {
	e.Texture = effect.BuiltinPrefix + "square"
	e.Render.BandTexture = e.Texture
	e.Frames = effect.Frames{}
	e.FrameSequence = nil
	e.OtherSequences = nil
	e.StartFrame = effect.Number{}
}
