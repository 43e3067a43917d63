package ebitenfx

import (
	_ "embed"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/render"
)

//go:embed particle.kage
var shaderText []byte

var shader = sync.OnceValue(func() *ebiten.Shader {
	compiled, err := ebiten.NewShader(shaderText)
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

// A material is a batch's settings as the shader takes them. It must not be copied once set.
type material struct {
	options ebiten.DrawTrianglesShaderOptions
	// The uniforms are slices of these, as putting a number in an interface would allocate.
	softness, nearest, repeats [1]float32
	cells                      [maxCells * cellFloats]float32
}

func (m *material) set(batch *render.Batch, picture *ebiten.Image) {
	if m.options.Uniforms == nil {
		m.options.Uniforms = map[string]any{"Softness": m.softness[:], "Nearest": m.nearest[:], "Repeats": m.repeats[:], "Cells": m.cells[:]}
	}
	m.options.Blend, m.options.Images[0] = blends[batch.Blend], picture
	m.softness[0] = batch.ErosionSoftness * oneIf(batch.Erodes)
	m.nearest[0] = oneIf(batch.Nearest)
	m.repeats[0] = oneIf(batch.Repeats && len(batch.Instances) == 0)
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
