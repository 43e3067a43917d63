package ebitenfx

import (
	_ "embed"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

//go:embed particle.kage
var shaderText string

var shader = sync.OnceValue(func() *ebiten.Shader {
	compiled, err := ebiten.NewShader([]byte(shaderText + material.Kage))
	if err != nil {
		panic("ebitenfx: this Ebitengine cannot compile the built-in shader: " + err.Error())
	}
	return compiled
})

var blends = [...]ebiten.Blend{
	render.BlendAlpha:    ebiten.BlendSourceOver,
	render.BlendAdditive: keepingAlpha(ebiten.BlendFactorOne, ebiten.BlendFactorOne),
	render.BlendMultiply: keepingAlpha(ebiten.BlendFactorDestinationColor, ebiten.BlendFactorOneMinusSourceAlpha),
	render.BlendScreen:   keepingAlpha(ebiten.BlendFactorOne, ebiten.BlendFactorOneMinusSourceColor),
}

func keepingAlpha(source, destination ebiten.BlendFactor) ebiten.Blend {
	return ebiten.Blend{
		BlendFactorSourceRGB: source, BlendFactorDestinationRGB: destination,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
}

// uniforms are a batch's material as the shader takes it. They must not be copied once set.
type uniforms struct {
	options ebiten.DrawTrianglesShaderOptions
	// The options hold slices of these, as putting a number in an interface would allocate.
	settings         material.Settings
	conditions       [len(material.Variant{})]float32
	nearest, repeats [1]float32
	cells            [maxCells * cellFloats]float32
}

func (u *uniforms) set(batch *render.Batch, picture *ebiten.Image) {
	if u.options.Uniforms == nil {
		u.options.Uniforms = map[string]any{
			"Settings": u.settings[:], "Conditions": u.conditions[:],
			"Nearest": u.nearest[:], "Repeats": u.repeats[:], "Cells": u.cells[:],
		}
	}
	u.options.Blend = blends[batch.Blend]
	u.options.Images[0] = picture
	strip := len(batch.Instances) == 0
	u.settings = material.SettingsOf(&batch.Material)
	for i, holds := range material.VariantOf(&batch.Material, strip) {
		u.conditions[i] = oneIf(holds)
	}
	u.nearest[0] = oneIf(batch.Nearest)
	u.repeats[0] = oneIf(batch.Repeats && strip)
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
