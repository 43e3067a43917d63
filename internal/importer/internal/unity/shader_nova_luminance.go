package unity

import (
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// A luminanceFade is NOVA's rule that a pixel is as opaque as it is bright, in linear light.
type luminanceFade struct {
	// weights give the luminance of a texel's red, green and blue, once the particle has tinted it.
	weights [3]float64
	// start and end are the luminances that are clear and opaque.
	start, end float64
	inverse    bool
}

var linearLight = sync.OnceValue(func() (table [256]float64) {
	for i := range table {
		table[i] = math.Pow(float64(i)/255, displayGamma)
	}
	return table
})

// of gives the opacity of a texel.
func (l luminanceFade) of(texel color.NRGBA) float64 {
	light := linearLight()
	luminance := l.weights[0]*light[texel.R] + l.weights[1]*light[texel.G] + l.weights[2]*light[texel.B]
	if l.inverse {
		luminance = 1 - luminance
	}
	x := saturate((luminance - l.start) / max(l.end-l.start, 1e-6))
	return x * x * (3 - 2*x)
}

// readNovaLuminance paints the fade into the texture for the moment at which a particle shows most.
// At other moments a curve dims the whole particle, as far as the fade would dim a light grey.
func (f *surface) readNovaLuminance() {
	const moments = 6
	e := *f.e
	progress, sharpness := f.driven("_LuminanceTransparencyProgress"), f.driven("_LuminanceTransparencySharpness")
	from, to := f.shine(e.Tint.From), f.shine(e.Tint.To)
	fadeAt := func(t float64) luminanceFade {
		share, width := saturate(progress(t, 0.5)), 1-saturate(sharpness(t, 0.5))
		fade := luminanceFade{start: share*(1+width) - width, end: share * (1 + width), inverse: f.m.isOn("_InverseLuminanceTransparency")}
		aged := e.ColorOverLife.At(t)
		gain := (e.Material.Intensity.Min + e.Material.Intensity.Max) / 2 * e.Material.IntensityOverLife.At(t)
		for i, part := range [3]uint8{aged.R, aged.G, aged.B} {
			fade.weights[i] = [3]float64{0.299, 0.587, 0.114}[i] * math.Pow(max(gain, 0)*(from[i]+to[i])/2*float64(part)/255, displayGamma)
		}
		return fade
	}
	shown := func(fade luminanceFade) float64 {
		return fade.of(color.NRGBA{R: 255, G: 255, B: 255}) + fade.of(color.NRGBA{R: 192, G: 192, B: 192})
	}
	f.fade = fadeAt(0.5)
	for i := range moments + 1 {
		if fade := fadeAt(float64(i) / moments); shown(fade) > shown(f.fade) {
			f.fade = fade
		}
	}
	most := max(shown(f.fade), 1e-6)
	// A few samples keep the steps of 8-bit colours out of the curve.
	var samples, times []float64
	for i := range moments + 1 {
		times = append(times, float64(i)/moments)
		samples = append(samples, min(shown(fadeAt(times[i]))/most, 1))
	}
	for _, key := range e.OpacityOverLife.Keys {
		times = append(times, key.Time)
	}
	if dimmed := curves.Even(curves.Linear, samples...); slices.Min(samples) < 0.98 {
		f.e.OpacityOverLife = fit.Curve(func(t float64) float64 { return e.OpacityOverLife.MixAt(t, 0.5) * dimmed.At(t) }, times...)
	}
	if slices.Max(samples) == 0 && !f.fade.inverse {
		f.note(draft.Approximated, "_LuminanceTransparencyEnabled", "the particles are so dark that NOVA's shader makes them wholly clear, so their opacity is 0")
		return
	}
	f.note(draft.Approximated, "_LuminanceTransparencyEnabled", "it is painted into the texture's alpha, for the mean particle")
}
