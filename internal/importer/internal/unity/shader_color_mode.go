package unity

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// A colorMode is how the Standard and URP particle shaders combine a texture with a particle's colour.
type colorMode int

// The values of _ColorMode.
const (
	colorMultiply colorMode = iota
	colorAdditive
	colorSubtractive
	colorOverlay
	colorHue // Unity calls it Color.
	colorDifference
)

// A recoloring is a colour mode with its two colours, which can be painted into a texture.
type recoloring struct {
	mode               colorMode
	material, particle fit.RGBA
	// peak divides the result, so that it fits a texture.
	peak float64
}

// of gives what the shader makes of a texel. Its alpha stays.
func (r recoloring) of(texel fit.RGBA) fit.RGBA {
	for i := range 3 {
		texel[i] *= r.material[i]
	}
	value, hue := slices.Max(texel[:3]), atFullValue(r.particle)
	for i, base := range texel[:3] {
		own := r.particle[i]
		switch {
		case r.mode == colorAdditive:
			base += own
		case r.mode == colorSubtractive:
			base -= own
		case r.mode == colorDifference:
			base = math.Abs(base - own)
		case r.mode == colorHue:
			base = value * hue[i]
		case base <= 0.5:
			base *= 2 * own
		default:
			base = 1 - 2*(1-base)*(1-own)
		}
		texel[i] = max(base, 0) / r.peak
	}
	return texel
}

// atFullValue keeps a colour's hue, saturation and alpha. Black has no saturation, so it gives white.
func atFullValue(c fit.RGBA) fit.RGBA {
	value := slices.Max(c[:3])
	if value <= 0 {
		return fit.RGBA{1, 1, 1, c[3]}
	}
	return fit.RGBA{c[0] / value, c[1] / value, c[2] / value, c[3]}
}

// readColorMode moves the particles' colour into the texture, where all have the same one.
func (f *surface) readColorMode() {
	e, mode := f.e, colorMode(f.m.choice("_ColorMode"))
	if mode == colorMultiply {
		return
	}
	tint, overLife := fractions(e.Tint.From), e.ColorOverLife
	steady := withoutAlpha(overLife).IsZero()
	if mode < 0 || mode > colorDifference || !f.canRecolor() || !steady && (mode != colorHue || overLife.Other != nil) {
		f.note(draft.Approximated, "_ColorMode", "the particle's colour multiplies the texture")
		return
	}
	r := recoloring{mode: mode, material: f.color, particle: tint, peak: 1}
	left := plainWhite
	if mode == colorHue {
		// This mode is a grey texture times a colour, so the colour can stay with the emitter.
		r.particle = plainWhite
		if steady {
			left = atFullValue(tint)
		} else {
			e.ColorOverLife = huesOverLife(tint, overLife)
		}
	}
	// No mode is brighter between black and white than at one of them.
	black, white := r.of(fit.RGBA{}), r.of(plainWhite)
	r.peak = max(1, slices.Max(black[:3]), slices.Max(white[:3]))
	factors := fit.RGBA{r.peak, r.peak, r.peak}
	if f.main.ref.ID == 0 {
		factors = white
	}
	copy(f.color[:3], factors[:3])
	f.recolor = r
	from, to := left.NRGBA(), left.NRGBA()
	from.A, to.A = e.Tint.From.A, e.Tint.To.A
	e.Tint.From, e.Tint.To = from, to
}

func huesOverLife(tint fit.RGBA, overLife curves.Gradient) curves.Gradient {
	return fit.Gradient(func(t float64) fit.RGBA {
		c := fractions(overLife.At(t))
		return atFullValue(fit.RGBA{c[0] * tint[0], c[1] * tint[1], c[2] * tint[2], c[3]})
	})
}

// canRecolor reports whether the texture can be repainted, and only the tint and the colour over life colour it.
func (f *surface) canRecolor() bool {
	e := f.e
	from, to := e.Tint.From, e.Tint.To
	from.A = to.A
	oneColor := from == to && len(e.Palette) == 0 && e.TintOverTime.IsZero() && e.ColorBySpeed.IsZero() && e.Render.ColorOverLength.IsZero()
	// A mesh's vertex colours are part of the particle's.
	return oneColor && !f.s.inheritsColor && e.Render.Mode != effect.RenderMesh &&
		e.Texture == "" && !isBuiltin(f.main.ref) && f.emission == fit.RGBA{}
}
