package main

import (
	"github.com/fxeditor/fxeditor/internal/draw/material/gen/shader"
	"github.com/fxeditor/fxeditor/render"
)

// stages lists the material's stages, in the order in which they run. The comment on render.Material
// states the same rules for other people's renderers.
//
// To add one, give render.Material a field, write a function like those below, list it here, and run
// go generate. Its uniforms and shader variants follow from the fields that it names.
func stages(m *render.Material) []shader.Stage {
	return []shader.Stage{
		premultiply(m),
		glow(),
		shading(m),
		frameMix(),
		erosion(m),
		tint(),
	}
}

var zero, one = shader.Const(0), shader.Const(1)

func premultiply(m *render.Material) shader.Stage {
	return shader.Stage{
		Name: "premultiply",
		Particle: func(p *shader.Particle) {
			// The alpha of a strip that erodes is no opacity: the erosion stage reads it.
			weight := shader.If(shader.IsSet(&m.Erodes), shader.If(shader.OnStrip, one, p.Color.A), p.Color.A)
			p.Tint = p.Color.ScaleRGB(weight)
		},
	}
}

// glow lowers alpha alone, so that a particle covers less and adds the same light.
func glow() shader.Stage {
	return shader.Stage{
		Name:     "glow",
		Particle: func(p *shader.Particle) { p.Tint.A = p.Tint.A.Mul(one.Sub(p.Glow)) },
	}
}

// shading darkens a mesh where it is seen edge on.
func shading(m *render.Material) shader.Stage {
	return shader.Stage{
		Name: "shading",
		Vertex: func(v *shader.Vertex) {
			edgeOn := one.Sub(v.Facing.Abs())
			v.Tint = v.Tint.ScaleRGB(one.Sub(shader.Setting(&m.Shading).Mul(edgeOn)))
		},
	}
}

func frameMix() shader.Stage {
	return shader.Stage{
		Name:   "frame mix",
		Frames: func(f *shader.Frames) { f.Current = f.Current.Mix(f.Next, f.Mix) },
	}
}

// erosion removes the texture where its alpha is lowest, and makes the rest solid.
func erosion(m *render.Material) shader.Stage {
	return shader.Stage{
		Name: "erosion",
		When: shader.IsSet(&m.Erodes),
		Pixel: func(p *shader.Pixel) {
			// A strip erodes where it would otherwise fade.
			threshold := shader.If(shader.OnStrip, one.Sub(p.Tint.A), p.Erosion)
			p.Tint.A = shader.If(shader.OnStrip, one, p.Tint.A)

			p.DiscardIfAtMost(p.Texel.A, threshold)
			p.DiscardIfAtMost(p.Texel.A, zero)
			hardness := one.Div(shader.Setting(&m.ErosionSoftness))
			alpha := p.Texel.A.Sub(threshold).Mul(hardness).Clamp(zero, one)
			p.Tint = p.Tint.Scale(alpha.Div(p.Texel.A))
		},
	}
}

// tint multiplies the texel by the tint. Later stages read the result in Texel.
func tint() shader.Stage {
	return shader.Stage{
		Name:         "tint",
		Pixel:        func(p *shader.Pixel) { p.Texel = p.Texel.Mul(p.Tint) },
		InPlainSpans: true,
	}
}
