package stages

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/material/gen/shader"
	"github.com/fxeditor/fxeditor/render"
)

// Compile translates all the stages.
func Compile() (*shader.Program, *shader.LayerProgram) {
	return shader.Compile(Plain), shader.CompileLayers(Layers, Displacement)
}

// Layers lists the stages that colour a pixel of a layered material, in the order in which they run.
// The comment on render.Layers states the same rules for other people's renderers.
//
// The software renderer gets a kernel for each way in which the conditions inside a stage can fall, so
// two small stages are better than one that tests many.
func Layers(m *render.Material) []shader.Stage {
	l := m.Layers
	return slices.Concat(
		flow(l),
		layer{Layer: &l.Main, name: "main", row: render.RowMain}.read(alphaFrom(l)),
		detail(l),
		gradientMap(l),
		mask(l),
		layeredErosion(m),
		[]shader.Stage{layeredTint(), fresnel(l), intensity(), litEdge(m), soft(l)},
		distortion(l),
		[]shader.Stage{finish(), cutout(m)},
	)
}

// Displacement lists the stages that find how far a vertex moves along its normal.
func Displacement(m *render.Material) []shader.Stage {
	displace := optional("displace", &m.Layers.Displace, render.RowDisplace)
	return displace.read(displace.value(), displace.stage("strength", func(f *shader.Fragment) {
		f.Value = f.Value.Mul(amounts[0])
	}))
}

var (
	half, two = shader.Const(0.5), shader.Const(2)
	// tiny keeps a divisor from 0.
	tiny = shader.Const(1e-9)

	strengths, amounts = shader.Row(render.RowStrengths), shader.Row(render.RowAmounts)
)

func flow(l *render.Layers) []shader.Stage {
	flow := optional("flow", &l.Flow, render.RowFlow)
	return flow.read(flow.vector(), flow.stage("bend", func(f *shader.Fragment) {
		f.U, f.V = f.U.Add(f.X.Mul(strengths[0])), f.V.Add(f.Y.Mul(strengths[0]))
	}))
}

func alphaFrom(l *render.Layers) shader.Stage {
	return shader.Stage{
		Name:     "alpha from",
		When:     notAlpha(&l.AlphaFrom),
		Fragment: func(f *shader.Fragment) { f.Texel = withAlphaFrom(f.Texel, &l.AlphaFrom) },
	}
}

func detail(l *render.Layers) []shader.Stage {
	detail, strength := optional("detail", &l.Detail, render.RowDetail), strengths[1]
	where := func(condition *shader.Condition, name string, run func(*shader.Fragment)) shader.Stage {
		stage := detail.stage(name, run)
		stage.When = shader.All(stage.When, condition)
		return stage
	}
	return detail.read(
		where(notAlpha(&detail.Channel), "alpha from", func(f *shader.Fragment) {
			f.Sampled = withAlphaFrom(f.Sampled, &detail.Channel)
		}),
		where(shader.Is(&l.DetailBlend, render.DetailMultiply), "multiply", func(f *shader.Fragment) {
			f.Texel = f.Texel.Map(f.Sampled, func(t, d shader.Value) shader.Value { return t.Mul(one.Mix(d, strength)) })
		}),
		where(shader.Is(&l.DetailBlend, render.DetailAdd), "add", func(f *shader.Fragment) {
			f.Texel = f.Texel.MapRGB(f.Sampled.ScaleRGB(strength.Mul(f.Texel.A)), shader.Value.Add)
		}),
		where(shader.Is(&l.DetailBlend, render.DetailMix), "mix", func(f *shader.Fragment) {
			kept := f.Texel.ScaleRGB(one.Sub(strength.Mul(f.Sampled.A)))
			f.Texel = kept.MapRGB(f.Sampled.ScaleRGB(strength.Mul(f.Texel.A)), shader.Value.Add)
		}),
	)
}

func gradientMap(l *render.Layers) []shader.Stage {
	on := shader.IsSet(&l.GradientMap)
	return []shader.Stage{
		{Name: "gradient map: brightness", When: on, Fragment: func(f *shader.Fragment) { f.Value = brightness(f.Texel).Saturate() }},
		{Name: "gradient map: sample", When: on, Read: &shader.Read{Gradient: true}},
		{Name: "gradient map: replace", When: on, Fragment: func(f *shader.Fragment) { f.Texel = f.Sampled.Scale(f.Texel.A) }},
	}
}

func mask(l *render.Layers) []shader.Stage {
	mask := optional("mask", &l.Mask, render.RowMask)
	return mask.read(mask.value(), mask.stage("multiply", func(f *shader.Fragment) {
		f.Texel = f.Texel.Scale(one.Mix(f.Value, strengths[2]))
	}))
}

// layeredErosion eats by the erosion layer or, with none, by the texel's own alpha.
func layeredErosion(m *render.Material) []shader.Stage {
	erosion, erodes := optional("erosion", &m.Layers.Erosion, render.RowErosion), shader.IsSet(&m.Erodes)
	softness := shader.Setting(&m.ErosionSoftness)
	return erosion.read(
		erosion.value(),
		shader.Stage{Name: "erosion: threshold", When: shader.Any(erodes, erosion.on), Fragment: func(f *shader.Fragment) {
			tint := f.Tint
			own := shader.If(erodes, takeThreshold(&tint, f.Erosion), zero)
			f.Tint.A = shader.If(erodes, tint.A, f.Tint.A)
			f.Threshold = shader.If(erosion.on, own.Add(strengths[3]), own)
			f.Eroded = shader.If(erosion.on, f.Value, f.Texel.A)
		}},
		erosion.stage("by the layer", func(f *shader.Fragment) {
			left := uneaten(f.Eroded, f.Threshold, softness.Min(f.Threshold).Max(tiny))
			f.Texel = f.Texel.Scale(f.Threshold.IfAtMost(zero, one, left))
		}),
		shader.Stage{Name: "erosion: by alpha", When: shader.All(erodes, shader.Not(erosion.on)), Fragment: func(f *shader.Fragment) {
			f.Texel = f.Texel.Scale(uneaten(f.Eroded, f.Threshold, softness.Max(tiny)).Div(f.Eroded.Max(tiny)))
		}},
	)
}

func layeredTint() shader.Stage {
	return shader.Stage{Name: "tint", Fragment: func(f *shader.Fragment) { f.Texel = f.Texel.Mul(f.Tint) }}
}

func fresnel(l *render.Layers) shader.Stage {
	return shader.Stage{
		Name: "fresnel",
		When: shader.All(shader.OnMesh, shader.IsSet(&l.FresnelPower)),
		Fragment: func(f *shader.Fragment) {
			row := shader.RowColor(render.RowFresnel)
			edgeOn := one.Sub(f.Facing.Abs())
			rim := edgeOn.IfAtMost(zero, zero, edgeOn.Max(tiny).Pow(shader.Setting(&l.FresnelPower)))
			lit := f.Texel.MapRGB(row.ScaleRGB(rim.Mul(f.Texel.A)), shader.Value.Add)
			opacity := row.A
			f.Texel = lit.Scale(one.Add(opacity.Mul(rim)).Sub(opacity.Max(zero)))
		},
	}
}

func intensity() shader.Stage {
	return shader.Stage{Name: "intensity", Fragment: func(f *shader.Fragment) { f.Texel = f.Texel.ScaleRGB(amounts[2]) }}
}

func litEdge(m *render.Material) shader.Stage {
	l := m.Layers
	return shader.Stage{
		Name: "lit edge",
		When: shader.All(shader.Any(shader.IsSet(&m.Erodes), shader.IsSet(&l.Erosion.Texture)), shader.IsSet(&l.EdgeWidth)),
		Fragment: func(f *shader.Fragment) {
			edge, width := shader.RowColor(render.RowEdge), shader.Setting(&l.EdgeWidth).Min(f.Threshold)
			nearness := two.Sub(two.Mul(f.Eroded.Sub(f.Threshold)).Div(width.Max(tiny))).Saturate()
			share := width.IfAtMost(zero, zero, edge.A.Mul(nearness))
			f.Texel = f.Texel.MapRGB(edge.ScaleRGB(f.Texel.A), func(c, lit shader.Value) shader.Value { return c.Mix(lit, share) })
		},
	}
}

func soft(l *render.Layers) shader.Stage {
	return shader.Stage{
		Name: "soft",
		When: shader.IsSet(&l.Soft),
		Fragment: func(f *shader.Fragment) {
			f.Texel = f.Texel.Scale(f.SceneDistance.Div(amounts[3].Max(tiny)).Saturate())
		},
	}
}

func distortion(l *render.Layers) []shader.Stage {
	distortion := optional("distortion", &l.Distortion, render.RowDistortion)
	return distortion.read(distortion.vector(), distortion.stage("shift", func(f *shader.Fragment) {
		length := f.Texel.A.Mul(amounts[1])
		right := one.Sub(shader.Row(render.RowShape)[2].Mul(shader.Const(2)))
		f.ShiftX, f.ShiftY = f.X.Mul(length).Mul(right), f.Y.Mul(length)
		f.Texel = f.Texel.Scale(shader.Setting(&l.DistortionOpacity))
	}))
}

// finish applies the glow. Strengths above 1 can take a colour out of range, and a picture of floats
// would not stop that.
func finish() shader.Stage {
	return shader.Stage{Name: "glow", Fragment: func(f *shader.Fragment) {
		c := f.Texel
		f.Texel = shader.Color{R: c.R.Max(zero), G: c.G.Max(zero), B: c.B.Max(zero), A: glowing(c.A.Saturate(), f.Glow)}
	}}
}

// cutout leaves a colour whose alpha is 1, or else all zeros.
func cutout(m *render.Material) shader.Stage {
	return shader.Stage{
		Name: "cut-out",
		When: shader.Is(&m.Blend, render.BlendOpaque),
		Fragment: func(f *shader.Fragment) {
			// Filtering and interpolation may leave a solid colour's alpha just under a cut-out of 1.
			least := shader.Setting(&m.Layers.Cutout).Sub(shader.Const(1e-4)).Max(tiny)
			drawn := least.IfAtMost(f.Texel.A, one, zero)
			f.Texel = f.Texel.ScaleRGB(drawn.Div(f.Texel.A.Max(tiny)))
			f.Texel.A = drawn
		},
	}
}
