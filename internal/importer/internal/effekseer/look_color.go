package effekseer

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

var (
	opaqueWhite = fit.RGBA{1, 1, 1, 1}
	colorParts  = [...]string{"R", "G", "B", "A"}
)

// A colorRange is a colour as a particle ages. mix picks each channel within its random range, from 0 to 1.
type colorRange func(t float64, mix fit.RGBA) fit.RGBA

var lowestMix, middleMix, highestMix = fit.RGBA{}, fit.RGBA{0.5, 0.5, 0.5, 0.5}, opaqueWhite

func plainColor(c fit.RGBA) colorRange { return func(float64, fit.RGBA) fit.RGBA { return c } }

func (r colorRange) times(by fit.RGBA) colorRange {
	return func(t float64, mix fit.RGBA) fit.RGBA {
		c := r(t, mix)
		return fit.RGBA{c[0] * by[0], c[1] * by[1], c[2] * by[2], c[3] * by[3]}
	}
}

func (r colorRange) varies() bool {
	for i := range lookSamples {
		if t := sampleTime(i); r(t, lowestMix) != r(0, lowestMix) || r(t, highestMix) != r(0, highestMix) {
			return true
		}
	}
	return false
}

// setting gives a colour, and a gradient to multiply it by if it needs one.
func (r colorRange) setting() (effect.Color, curves.Gradient) {
	if !r.varies() {
		return effect.Color{From: r(0, lowestMix).NRGBA(), To: r(0, highestMix).NRGBA()}, curves.Gradient{}
	}
	gradient := fit.Gradient(func(t float64) fit.RGBA { return r(t, lowestMix) })
	if other := fit.Gradient(func(t float64) fit.RGBA { return r(t, highestMix) }); !slices.Equal(other.Stops, gradient.Stops) {
		gradient.Other = &other
	}
	return solidColor(opaqueWhite), gradient
}

func solidColor(c fit.RGBA) effect.Color { return effect.Color{From: c.NRGBA(), To: c.NRGBA()} }

func mixColors(from, to fit.RGBA, t float64) fit.RGBA {
	for i := range from {
		from[i] += (to[i] - from[i]) * t
	}
	return from
}

// fromHSV takes hue, saturation and value as shares of 255. Hue goes full circle at 252.
func fromHSV(c fit.RGBA) fit.RGBA {
	part := func(offset float64) float64 {
		k := math.Mod(offset+c[0]*255/42, 6)
		return c[2] * (1 - c[1]*max(min(k, 4-k, 1), 0))
	}
	return fit.RGBA{part(5), part(3), part(1), c[3]}
}

func fixedColor(element *tree.Element, absent fit.RGBA) (c fit.RGBA) {
	for i, part := range colorParts {
		c[i] = min(max(element.Float(part, absent[i]*255)/255, 0), 1)
	}
	if element.Int("ColorSpace", 0) == 1 {
		return fromHSV(c)
	}
	return c
}

// colorOf joins four channels, each from 0 to 255.
func colorOf(hsv bool, read func(i int, part string) valueRange) colorRange {
	var channels [4]valueRange
	for i, part := range colorParts {
		channels[i] = read(i, part)
	}
	return func(t float64, mix fit.RGBA) (c fit.RGBA) {
		for i, channel := range channels {
			low, high := channel(t)
			c[i] = min(max((low+(high-low)*mix[i])/255, 0), 1)
		}
		if hsv {
			return fromHSV(c)
		}
		return c
	}
}

// selectedColor reads a colour in the layout where NAME selects NAME_Fixed, NAME_Random and so on.
func (a *appearance) selectedColor(group *tree.Element, name string, absent fit.RGBA) colorRange {
	choice, chosen := group.Choose(name, 0, name+"_Fixed", name+"_Random", name+"_Easing", name+"_FCurve", name+"_Gradient")
	return a.colorVariant(choice, chosen, absent)
}

// standardColor reads a colour that 1.7 moved from a kind's own group to DrawingValues.
func (a *appearance) standardColor(name string, group *tree.Element, oldName string) colorRange {
	old := a.selectedColor(group, oldName, opaqueWhite)
	if a.drawing.At(name) == nil {
		return old
	}
	choice, chosen := a.drawing.At(name).Choose("Type", 0, "Fixed", "Random", "Easing", "FCurve", "Gradient")
	return a.colorVariant(choice, chosen, opaqueWhite)
}

func (a *appearance) colorVariant(choice int, chosen *tree.Element, absent fit.RGBA) colorRange {
	switch choice {
	case 1:
		chosen.Skip("DrawnAs")
		return colorOf(chosen.Int("ColorSpace", 0) == 1, func(i int, part string) valueRange { return steadyValue(chosen.Random(part, absent[i]*255)) })
	case 2:
		chosen.Skip("Start/DrawnAs", "End/DrawnAs", "End/ColorSpace") // The start's space serves both.
		return colorOf(chosen.Int("Start/ColorSpace", 0) == 1, func(_ int, part string) valueRange { return a.eased(chosen, part, 255) })
	case 3:
		keys := cmp.Or(chosen.At("FCurve/Keys"), chosen.At("Keys"))
		return colorOf(false, func(_ int, part string) valueRange { return a.keyed(keys, part, 255) })
	case 4:
		at := readMarkers(chosen)
		return func(t float64, _ fit.RGBA) fit.RGBA { return at(a.lifeShare(t)) }
	}
	return plainColor(fixedColor(chosen, absent))
}

// readMarkers reads a gradient, whose colours and alphas have keys of their own.
func readMarkers(gradient *tree.Element) func(t float64) fit.RGBA {
	type marker struct {
		position float64
		color    fit.RGBA
	}
	read := func(name string) func(t float64) fit.RGBA {
		var markers []marker
		for _, key := range gradient.At(name).List() {
			intensity := key.Float("Intensity", 1)
			part := func(name string) float64 { return min(max(key.Float(name, 1)*intensity, 0), 1) }
			markers = append(markers, marker{key.Float("Position", 0), fit.RGBA{part("ColorR"), part("ColorG"), part("ColorB"), part("Alpha")}})
		}
		slices.SortStableFunc(markers, func(a, b marker) int { return cmp.Compare(a.position, b.position) })
		return func(t float64) fit.RGBA {
			i, _ := slices.BinarySearchFunc(markers, t, func(m marker, t float64) int { return cmp.Compare(m.position, t) })
			switch {
			case len(markers) == 0:
				return opaqueWhite
			case i == 0 || i == len(markers):
				return markers[max(i-1, 0)].color
			}
			from, to := markers[i-1], markers[i]
			return mixColors(from.color, to.color, (t-from.position)/(to.position-from.position))
		}
	}
	colors, alphas := read("ColorMarkers"), read("AlphaMarkers")
	return func(t float64) fit.RGBA {
		c := colors(t)
		c[3] = alphas(t)[3]
		return c
	}
}

// brightened applies EmissiveScaling. Effekseer's light stops at white before it is blended, and that of
// material.intensity does not. So the colour takes what it can, and the texture the rest.
func (a *appearance) brightened(r colorRange) colorRange {
	if a.emissive == 1 {
		return r
	}
	r = r.times(fit.RGBA{a.emissive, a.emissive, a.emissive, 1})
	for i := range lookSamples {
		for part := range a.gain {
			a.gain[part] = max(a.gain[part], r(sampleTime(i), middleMix)[part])
		}
	}
	return func(t float64, mix fit.RGBA) fit.RGBA {
		c := r(t, mix)
		return fit.RGBA{min(c[0], 1), min(c[1], 1), min(c[2], 1), c[3]}
	}
}

// paletteSize is how many colours stand for a random range of hues.
const paletteSize = 16

func (a *appearance) setTint(r colorRange) {
	e := a.e
	e.Tint, e.ColorOverLife = r.setting()
	e.TintVariance = nil
	e.Palette = nil
	// Each channel is random by itself, and in HSV one moves several.
	random, alongAxes := 0, true
	for i := range colorParts {
		moved := false
		for _, t := range [...]float64{0, 1} {
			for _, share := range [...]float64{0, 0.4} {
				mix := middleMix
				mix[i] = share
				c, middle := r(t, mix), r(t, middleMix)
				moved = moved || c != middle
				c[i] = middle[i]
				alongAxes = alongAxes && c == middle
			}
		}
		if moved {
			random++
		}
	}
	switch {
	case random <= 1 && alongAxes:
	case r.varies():
		a.note(draft.Approximated, "ColorAll", "a random colour that changes is a mix of its lowest and highest values")
	case alongAxes:
		low, high := r(0, lowestMix), r(0, highestMix)
		e.Tint = solidColor(mixColors(low, high, 0.5))
		for i := range high {
			high[i] = (high[i] - low[i]) / 2
		}
		e.TintVariance = new(solidColor(high))
	default:
		e.Tint = solidColor(opaqueWhite)
		for i := range paletteSize {
			// Odd strides visit each sixteenth of each channel once, in different orders.
			place := func(stride int) float64 { return (float64(i*stride%paletteSize) + 0.5) / paletteSize }
			e.Palette = append(e.Palette, r(0, fit.RGBA{place(1), place(7), place(5), place(3)}).NRGBA())
		}
	}
}

func (a *appearance) fade() {
	read := func(name string) (kind int, frames float64, ease func(float64) float64) {
		kind, chosen := a.common.Choose(name+"Type", 0, name+"None", name, name)
		if kind != 0 {
			frames = chosen.Float("Frame", 1)
		}
		return kind, frames, readEasing(chosen)
	}
	_, in, easeIn := read("FadeIn")
	kind, out, easeOut := read("FadeOut")
	end := a.n.life
	if kind == 2 {
		end = a.frames // It begins at removal, and the lifetime has room for it.
	}
	a.fading = func(t float64) float64 {
		age, opacity := t*a.frames, 1.0
		if age < in {
			opacity = easeIn(age / in)
		}
		if out > 0 && age > end-out {
			opacity *= 1 - easeOut(min((age-end+out)/out, 1))
		}
		return min(max(opacity, 0), 1)
	}
	if curve := fit.Curve(a.fading, in/a.frames, (end-out)/a.frames); len(curve.Keys) > 1 || curve.At(0) != 1 {
		a.e.OpacityOverLife = curve
	}
}
