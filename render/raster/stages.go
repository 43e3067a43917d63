// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.

package raster

import (
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/span"
)

// mixFrames combines a run of texels with those of the next frame.
func mixFrames(m *render.Material, p material.Particle, texels, next []uint32) {
	// frame mix
	span.Mix(texels, next, p.FrameMix)
}

// needsPixelStages reports whether a stage is on that span.Blend cannot do.
func needsPixelStages(m *render.Material, p material.Particle) bool {
	return m.Erodes
}

// pixelStages colours a run of a shape's texels, the first of which has its centre at (x, y).
func pixelStages(m *render.Material, p material.Particle, s *shape, texels []uint32, x, y float64) {
	v1 := float64(p.Erosion) / 255
	v7 := float64(m.ErosionSoftness)
	v8 := 1.0 / v7
	tints := (*[4]gradient)(s.gradients[red:])
	starts := [4]float64{tints[0].at(x, y), tints[1].at(x, y), tints[2].at(x, y), tints[3].at(x, y)}
	for i, texel := range texels {
		if texel == 0 {
			continue
		}
		tintR, tintG, tintB, tintA := s.tint[0], s.tint[1], s.tint[2], s.tint[3]
		if !s.uniformTint {
			along, w := float64(i), 1.0
			if !s.affine {
				w = 1 / s.inverseW.at(x+along, y)
			}
			tintR = float64((starts[0] + float64(tints[0].across*along)) * w)
			tintG = float64((starts[1] + float64(tints[1].across*along)) * w)
			tintB = float64((starts[2] + float64(tints[2].across*along)) * w)
			tintA = float64((starts[3] + float64(tints[3].across*along)) * w)
		}
		// These run from 0 to 255.
		texelR, texelG, texelB, texelA := float64(uint8(texel)), float64(uint8(texel>>8)), float64(uint8(texel>>16)), float64(texel>>24)

		// erosion
		if m.Erodes {
			v0 := float64(texelA) / 255
			v2 := tintA
			v3 := 1.0 - v2
			v4 := v1
			if p.Strip {
				v4 = v3
			}
			if v0 <= v4 {
				texels[i] = 0
				continue
			}
			if v0 <= 0.0 {
				texels[i] = 0
				continue
			}
			v5 := tintR
			v6 := v0 - v4
			v9 := float64(v6 * v8)
			v10 := v9
			if v10 > 1.0 {
				v10 = 1.0
			} else if !(v10 > 0.0) {
				v10 = 0.0
			}
			v11 := v10 / v0
			v12 := float64(v5 * v11)
			v13 := tintG
			v14 := float64(v13 * v11)
			v15 := tintB
			v16 := float64(v15 * v11)
			v17 := v2
			if p.Strip {
				v17 = 1.0
			}
			v18 := float64(v17 * v11)
			tintR = v12
			tintG = v14
			tintB = v16
			tintA = v18
		}

		// tint
		v19 := tintR
		v20 := tintG
		v21 := tintB
		v22 := tintA
		texelR = float64(texelR * v19)
		texelG = float64(texelG * v20)
		texelB = float64(texelB * v21)
		texelA = float64(texelA * v22)

		texels[i] = roundToByte(texelR) | roundToByte(texelG)<<8 | roundToByte(texelB)<<16 | roundToByte(texelA)<<24
	}
}
