package ebitenfx

import (
	"embed"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

//go:embed shaders
var shaderFiles embed.FS

// Each is compiled when it is first needed.
var (
	plainShader      = lazyShader(material.Kage, "sample", "plain")
	clearShader      = lazyShader("", "clear")
	copyShader       = lazyShader("", "copy")
	sceneDepthShader = lazyShader("", "scene_depth")
	distortShader    = lazyShader("", "distort")
	thresholdShader  = lazyShader("", "bloom_level", "bloom_threshold")
	downShader       = lazyShader("", "bloom_level", "bloom_down")
	upShader         = lazyShader("", "bloom_level", "bloom_up")
)

func lazyShader(generated string, files ...string) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader { return compile(shaderText(generated, files...)) })
}

func shaderText(generated string, files ...string) []byte {
	text := []byte("//kage:unit pixels\n\npackage main\n\n" + generated)
	for _, name := range files {
		part, err := shaderFiles.ReadFile("shaders/" + name + ".kage")
		if err != nil {
			panic(err)
		}
		text = append(text, part...)
	}
	return text
}

func compile(text []byte) *ebiten.Shader {
	compiled, err := ebiten.NewShader(text)
	if err != nil {
		panic("ebitenfx: this Ebitengine cannot compile a built-in shader: " + err.Error())
	}
	return compiled
}

// A variant is what one layered shader is compiled for.
type variant struct {
	stages material.LayerVariant
	// varying is the rows that it reads from records.
	varying render.RowSet
}

func variantOf(batch *render.Batch) variant {
	stages := material.LayerVariantOf(batch, isStrip(batch))
	rows := stages.Rows()
	if batch.LayersOrPlain().Soft {
		rows |= 1<<render.RowPlane1 | 1<<render.RowPlane2
	}
	return variant{stages, batch.Values.Varying & rows}
}

func (v variant) text() []byte {
	return shaderText(material.Kage+v.stages.Kage()+rowTexelKage(v.varying), "sample", "records", "layers", "layered")
}

type layeredShaders map[variant]*ebiten.Shader

func (all *layeredShaders) of(v variant) *ebiten.Shader {
	if *all == nil {
		*all = layeredShaders{}
	}
	if (*all)[v] == nil {
		(*all)[v] = compile(v.text())
	}
	return (*all)[v]
}
