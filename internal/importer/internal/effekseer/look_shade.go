package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// faintColor is a difference of colour too small to see.
const faintColor = 0.02

// mixesOtherwise reports whether Effekseer's mix of some vertex colours would differ from ours. It mixes
// colour and alpha apart, so a clear vertex tints its surroundings.
func mixesOtherwise(colors ...fit.RGBA) bool {
	for _, a := range colors {
		for _, b := range colors {
			for part := range 3 {
				// This is the difference halfway between them.
				if math.Abs((a[part]-b[part])*(a[3]-b[3]))/4 > faintColor {
					return true
				}
			}
		}
	}
	return false
}

// factoredColors are several colours as one tint, the most of each channel, and each one's share of that.
type factoredColors struct {
	tint   colorRange
	shares []fit.RGBA
	// exact is set if the shares hold for the whole life.
	exact bool
}

func factorColors(colors ...colorRange) factoredColors {
	f := factoredColors{exact: true, shares: make([]fit.RGBA, len(colors))}
	f.tint = func(t float64, mix fit.RGBA) (most fit.RGBA) {
		for _, color := range colors {
			for i, part := range color(t, mix) {
				most[i] = max(most[i], part)
			}
		}
		return most
	}
	for i, color := range colors {
		for part := range f.shares[i] {
			own, most := 1e-9, 1e-9
			for step := range lookSamples {
				own += color(sampleTime(step), middleMix)[part]
				most += f.tint(sampleTime(step), middleMix)[part]
			}
			f.shares[i][part] = own / most
			for step := range lookSamples {
				t := sampleTime(step)
				f.exact = f.exact && math.Abs(color(t, middleMix)[part]-own/most*f.tint(t, middleMix)[part]) <= faintColor
			}
		}
	}
	return f
}

// acrossThree mixes three colours that lie at 0, a half and 1.
func acrossThree(colors []fit.RGBA, at float64) fit.RGBA {
	return mixColors(colors[1], colors[2*int(at+0.5)], math.Abs(2*at-1))
}

// canShade reports whether [appearance.shade] has a layer to spare.
func (a *appearance) canShade() bool {
	return a.picture.Name == "" || !a.advanced.Bool("BlendTextureParams/Enabled", false)
}

// shade multiplies the shape by a texture of colours.
func (a *appearance) shade(at func(u, v float64) fit.RGBA) {
	const side = 65
	texture := a.c.paint("colors", side, side, at)
	if a.picture.Name == "" {
		a.picture = draft.Picture{Name: texture, Width: side, Height: side}
		a.e.Material.UV.Wrap = effect.WrapClamp
		return
	}
	detail := decl.New[effect.Detail]()
	detail.Texture = texture
	detail.UV.Wrap = effect.WrapMirror
	a.e.Material.Detail = &detail
}
