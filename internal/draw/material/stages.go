// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.

package material

import (
	"math"

	"github.com/fxeditor/fxeditor/render"
)

// Settings are the numbers that the shaders take as a uniform array.
type Settings [2]float32

// SettingsOf gathers a material's settings.
func SettingsOf(m *render.Material) Settings {
	return Settings{
		float32(m.Shading),
		float32(m.ErosionSoftness),
	}
}

// A Variant says which of the stages' conditions hold for a batch.
type Variant [3]bool

var conditionNames = [...]string{"onStrip", "ifErodes", "layered"}

// VariantOf gives the variant that draws a strip, or else instances, in a material.
func VariantOf(m *render.Material, strip bool) Variant {
	p := Particle{Strip: strip}
	return Variant{
		p.Strip,
		m.Erodes,
		!IsPlain(m),
	}
}

// ParticleTint gives the tint of an instance, or of a strip's vertex.
func ParticleTint(m *render.Material, p Particle) Tint {
	tintR, tintG, tintB, tintA := 1.0, 1.0, 1.0, 1.0
	// premultiply
	v0 := float64(p.Color.A) / 255
	v1 := v0
	if p.Strip {
		v1 = 1.0
	}
	v2 := v0
	if m.Erodes {
		v2 = v1
	}
	v3 := float64(float64(p.Color.R) * (v2 / 255))
	v4 := float64(float64(p.Color.G) * (v2 / 255))
	v5 := float64(float64(p.Color.B) * (v2 / 255))
	tintR = v3
	tintG = v4
	tintB = v5
	tintA = v0

	// glow
	v6 := tintA
	v7 := float64(255-p.Glow) / 255
	v8 := float64(v6 * v7)
	v9 := v8
	if !IsPlain(m) {
		v9 = v6
	}
	tintA = v9
	return Tint{tintR, tintG, tintB, tintA}
}

// ColoredTint gives the tint at a vertex that has a premultiplied colour of its own.
func ColoredTint(tint, color Tint) Tint {
	tintR, tintG, tintB, tintA := tint.R, tint.G, tint.B, tint.A
	// vertex colour
	v0 := tintR
	v1 := color.R
	v2 := float64(v0 * v1)
	v3 := tintG
	v4 := color.G
	v5 := float64(v3 * v4)
	v6 := tintB
	v7 := color.B
	v8 := float64(v6 * v7)
	v9 := tintA
	v10 := color.A
	v11 := float64(v9 * v10)
	tintR = v2
	tintG = v5
	tintB = v8
	tintA = v11
	return Tint{tintR, tintG, tintB, tintA}
}

// VertexTint gives the tint at a mesh's vertex, from that of its instance. facing is the part of the
// vertex's normal that lies along the camera's back axis.
func VertexTint(m *render.Material, p Particle, tint Tint, facing float64) Tint {
	tintR, tintG, tintB, tintA := tint.R, tint.G, tint.B, tint.A
	// shading
	v0 := tintR
	v1 := float64(m.Shading)
	v2 := facing
	v3 := math.Abs(v2)
	v4 := 1.0 - v3
	v5 := float64(v1 * v4)
	v6 := 1.0 - v5
	v7 := float64(v0 * v6)
	v8 := tintG
	v9 := float64(v8 * v6)
	v10 := tintB
	v11 := float64(v10 * v6)
	tintR = v7
	tintG = v9
	tintB = v11
	return Tint{tintR, tintG, tintB, tintA}
}
