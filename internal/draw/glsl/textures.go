package glsl

import (
	"math/bits"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// layerCount is how many rows place a layer. They are the first.
const layerCount = 1 + render.RowDistortion

// The samplers of a variant's shader.
const (
	Picture = iota
	Regions
	Records
	SceneDepth
	Solids
	// The other layers' samplers follow Gradient, in the order of their rows.
	Gradient
	SamplerCount = Gradient + uint32(layerCount)
)

// SamplerNames are what the shaders call them.
var SamplerNames = [SamplerCount]string{
	Picture: "picture", Regions: "regions", Records: "records", SceneDepth: "sceneDepth", Solids: "solids",
	Gradient:                        "gradientMap",
	Gradient + render.RowFlow:       "flowLayer",
	Gradient + render.RowDetail:     "detailLayer",
	Gradient + render.RowMask:       "maskLayer",
	Gradient + render.RowErosion:    "erosionLayer",
	Gradient + render.RowDisplace:   "displaceLayer",
	Gradient + render.RowDistortion: "distortionLayer",
}

// A Sampling is a way to read a texture.
type Sampling struct {
	Nearest, Levels bool
	WrapU, WrapV    render.Wrap
}

// A Binding is one of a material's textures, and the sampler that reads it.
type Binding struct {
	Sampler uint32
	Texture *render.Texture
	Sampling
	// Precise has it stored as half floats. A driver may round a filtered sample of bytes to a byte, and
	// erosion and displacement would magnify that into steps.
	Precise bool
	// Texels, if set, stand in for the texture's own.
	Texels *render.GradientTexels
}

// AppendBindings lists a material's textures, from its own.
func (v *Variant) AppendBindings(list []Binding, m *render.Material) []Binding {
	for id := range layerCount {
		layer := material.LayerOf(m, id, v.strip)
		if layer.Texture == nil {
			continue
		}
		b := Binding{
			Sampler: Gradient + uint32(id), Texture: layer.Texture,
			Sampling: Sampling{Nearest: m.Nearest, Levels: layer.MaxLevel > 0, WrapU: layer.WrapU, WrapV: layer.WrapV},
			Precise:  id == render.RowErosion || id == render.RowDisplace,
		}
		if id == render.RowMain {
			b.Sampler = Picture
			if v.inRegion {
				b.WrapU, b.WrapV = render.WrapClamp, render.WrapClamp
			}
		}
		list = append(list, b)
		if !v.layered {
			return list
		}
	}
	if gradient := m.LayersOrPlain().GradientMap; gradient != nil {
		list = append(list, Binding{Sampler: Gradient, Texture: gradient, Texels: material.OwnGradient(m)})
	}
	return list
}

// ReadsSceneDepth reports whether the SceneDepth sampler needs a texture.
func (v *Variant) ReadsSceneDepth() bool { return v.sceneDepth }

// ReadsSolids reports whether the Solids sampler needs a texture.
func (v *Variant) ReadsSolids() bool { return v.behindSolids }

// UsableLevels is a MaxLevel, held to those that exist.
func UsableLevels(texture *render.Texture, maxLevel int) int {
	return min(max(maxLevel, 0), LastLevel(texture))
}

// LastLevel gives the level at which a texture is one texel.
func LastLevel(texture *render.Texture) int {
	w, h := texture.Size()
	return bits.Len(uint(max(w, h))) - 1
}
