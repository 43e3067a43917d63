package ebitenfx

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

var blends = [...]ebiten.Blend{
	render.BlendAlpha:    ebiten.BlendSourceOver,
	render.BlendAdditive: keepingAlpha(ebiten.BlendFactorOne, ebiten.BlendFactorOne),
	render.BlendMultiply: keepingAlpha(ebiten.BlendFactorDestinationColor, ebiten.BlendFactorOneMinusSourceAlpha),
	render.BlendScreen:   keepingAlpha(ebiten.BlendFactorOne, ebiten.BlendFactorOneMinusSourceColor),
	render.BlendSubtract: {
		BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
		BlendOperationRGB: ebiten.BlendOperationReverseSubtract,
	},
	// The shader gives an alpha of 1, or all zeros.
	render.BlendOpaque: ebiten.BlendSourceOver,
}

// blendOf takes a blend that it does not know as BlendAlpha.
func blendOf(m *render.Material) render.Blend {
	if int(m.Blend) >= len(blends) {
		return render.BlendAlpha
	}
	return m.Blend
}

func isStrip(batch *render.Batch) bool { return len(batch.Instances) == 0 }

func keepingAlpha(source, destination ebiten.BlendFactor) ebiten.Blend {
	return ebiten.Blend{
		BlendFactorSourceRGB: source, BlendFactorDestinationRGB: destination,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
}

// sampling is the uniforms of shaders/sample.kage.
type sampling struct {
	nearest [1]float32
	repeats [2]float32
	cells   [maxCells * cellFloats]float32
}

// uniforms gives a new map of them. Here and elsewhere a map holds slices that are then filled in place, as
// putting a number in an interface would allocate. So what has made its map must not be copied.
func (s *sampling) uniforms() map[string]any {
	return map[string]any{"Nearest": s.nearest[:], "Repeats": s.repeats[:], "Cells": s.cells[:]}
}

func (s *sampling) setSampling(batch *render.Batch) {
	main := material.LayerOf(&batch.Material, render.RowMain, isStrip(batch))
	s.nearest[0] = oneIf(batch.Nearest)
	s.repeats = wrapsAs(&main, render.WrapRepeat)
}

// plainUniforms are a batch's material as shaders/plain.kage takes it.
type plainUniforms struct {
	options ebiten.DrawTrianglesShaderOptions
	sampling
	settings   material.Settings
	conditions [len(material.Variant{})]float32
}

func (u *plainUniforms) set(batch *render.Batch, picture *ebiten.Image) {
	if u.options.Uniforms == nil {
		u.options.Uniforms = u.uniforms()
		u.options.Uniforms["Settings"] = u.settings[:]
		u.options.Uniforms["Conditions"] = u.conditions[:]
	}
	u.options.Blend = blends[blendOf(&batch.Material)]
	u.options.Images[0] = picture
	u.setSampling(batch)
	u.settings = material.SettingsOf(&batch.Material)
	for i, holds := range material.VariantOf(&batch.Material, isStrip(batch)) {
		u.conditions[i] = oneIf(holds)
	}
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// wrapsAs is 1 for each of u and v in which a layer has a wrap.
func wrapsAs(layer *render.Layer, wrap render.Wrap) [2]float32 {
	return [2]float32{oneIf(layer.WrapU == wrap), oneIf(layer.WrapV == wrap)}
}
