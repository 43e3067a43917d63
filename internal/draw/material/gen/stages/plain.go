package stages

import (
	"github.com/fxeditor/fxeditor/internal/draw/material/gen/shader"
	"github.com/fxeditor/fxeditor/render"
)

// Plain lists the stages of a plain material, in the order in which they run. A layered material shares
// those that run for each particle, vertex and frame. The comment on render.Material states the same
// rules for other people's renderers.
func Plain(m *render.Material) []shader.Stage {
	return []shader.Stage{
		premultiply(m),
		glow(),
		vertexColor(),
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
		Name: "glow",
		Particle: func(p *shader.Particle) {
			// Layers need the whole alpha, and lower it when they are done.
			p.Tint.A = shader.If(shader.Layered, p.Tint.A, glowing(p.Tint.A, p.Glow))
		},
	}
}

func glowing(alpha, glow shader.Value) shader.Value { return alpha.Mul(one.Sub(glow)) }

func vertexColor() shader.Stage {
	return shader.Stage{
		Name:        "vertex colour",
		VertexColor: func(v *shader.VertexColor) { v.Tint = v.Tint.Mul(v.Color) },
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
			threshold := takeThreshold(&p.Tint, p.Erosion)
			p.DiscardIfAtMost(p.Texel.A, threshold)
			p.DiscardIfAtMost(p.Texel.A, zero)
			alpha := uneaten(p.Texel.A, threshold, shader.Setting(&m.ErosionSoftness))
			p.Tint = p.Tint.Scale(alpha.Div(p.Texel.A))
		},
	}
}

// takeThreshold gives how much is eaten. A strip erodes where it would otherwise fade, so its tint
// becomes opaque.
func takeThreshold(tint *shader.Color, erosion shader.Value) shader.Value {
	threshold := shader.If(shader.OnStrip, one.Sub(tint.A), erosion)
	tint.A = shader.If(shader.OnStrip, one, tint.A)
	return threshold
}

// uneaten rises from 0 at the threshold to 1 at a width above it.
func uneaten(value, threshold, width shader.Value) shader.Value {
	return value.Sub(threshold).Mul(one.Div(width)).Saturate()
}

// tint multiplies the texel by the tint. Later stages read the result in Texel.
func tint() shader.Stage {
	return shader.Stage{
		Name:         "tint",
		Pixel:        func(p *shader.Pixel) { p.Texel = p.Texel.Mul(p.Tint) },
		InPlainSpans: true,
	}
}
