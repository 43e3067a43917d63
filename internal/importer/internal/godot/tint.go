package godot

import (
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// tint carries over the particles' colours, under what the material and the nodes multiply them by.
func (c *appearanceConverter) tint(s surface) {
	p := c.process
	e := c.emitter
	own := p.colour("color")
	life := p.ramp("color_ramp").until(c.lived)
	initial := p.ramp("color_initial_ramp")
	hue := c.quantity("hue_variation", 0)
	e.OpacityOverLife = p.curve("alpha_curve")
	if glow := p.curve("emission_curve"); !glow.IsZero() {
		life = life.brightened(glow)
	}
	if c.version == 4 && !c.gpu && hue.curve.IsZero() && !hue.isZero() {
		hue = quantity{}
		c.unused("hue_variation", "without hue_variation_curve")
	}
	if c.version == 3 && c.gpu && life.stops != nil && own != white {
		c.note(draft.LeftOut, "color", "the ramp replaces it, as in Godot 3.2")
		own = white
	}
	if s.ignoresColour {
		if own != white || life.stops != nil || initial.stops != nil || !hue.isZero() || !e.OpacityOverLife.IsZero() {
			c.note(draft.LeftOut, "color, its ramps and curves, and hue_variation", "Godot does not show them either, without vertex_color_use_as_albedo")
		}
		own = white
		life = ramp{}
		initial = ramp{}
		hue = quantity{}
		e.OpacityOverLife = curves.Curve{}
	}
	if s.opaque && (own[3] < 1 || s.colour[3] < 1 || life.translucent() || initial.translucent() || !e.OpacityOverLife.IsZero()) {
		e.OpacityOverLife = curves.Curve{}
		c.unused("alpha", "without the material's transparency")
	}
	shown := func(base colour, turns float64) colour {
		return s.shownAlpha(base.times(own).turned(turns).times(s.colour))
	}
	// Only Godot 4's GPU nodes turn the colours of color_initial_ramp.
	turnsInitial := c.gpu4() && initial.stops != nil
	if life.stops == nil && own[0] == own[1] && own[1] == own[2] && !turnsInitial && !hue.isZero() {
		hue = quantity{}
		c.unused("hue_variation", "as the color is grey")
	}
	tint := shown(white, 0)
	overbright := tint.overbright() || life.overbright()
	if overbright || initial.overbright() {
		c.note(draft.Approximated, "color", "channels over 1 are clipped, and do not glow")
	}
	switch {
	case life.stops != nil && (overbright || !hue.isZero()), !hue.isZero() && !hue.curve.IsZero():
		if hue.from != hue.to {
			c.note(draft.Approximated, "hue_variation", "every particle takes the mean turn")
		}
		if turnsInitial && !hue.isZero() {
			c.note(draft.Approximated, "hue_variation", "it does not turn the colours of color_initial_ramp")
		}
		if overbright || !hue.curve.IsZero() {
			life = life.refined()
		}
		e.ColorOverLife = life.gradient(func(at stop) colour { return shown(at.colour, hue.middle()*hue.curve.At(at.time)) })
		tint = white
	case hue.isRandom(), turnsInitial && !hue.isZero():
		e.Palette = palette(func(i int) colour {
			start := initial.at(stratum(shuffled(i), pieces))
			turns := hue.pick(stratum(i, pieces))
			if turnsInitial {
				return shown(start, turns)
			}
			return s.shownAlpha(shown(white, turns).times(start))
		})
		return
	default:
		tint = shown(white, hue.middle())
		e.ColorOverLife = life.gradient(func(at stop) colour { return s.shownAlpha(at.colour) })
	}
	if initial.stops != nil {
		e.Palette = palette(func(i int) colour { return s.shownAlpha(initial.at(stratum(i, pieces))) })
	}
	e.Opacity = constant(max(tint[3], 0))
	tint[3] = 1
	e.Tint = effect.Color{From: tint.bytes(), To: tint.bytes()}
}

// shownAlpha drops a colour's alpha if the surface is opaque.
func (s surface) shownAlpha(c colour) colour {
	if s.opaque {
		c[3] = 1
	}
	return c
}

func (r ramp) overbright() bool {
	return slices.ContainsFunc(r.stops, func(s stop) bool { return s.colour.overbright() })
}

func (r ramp) translucent() bool {
	return slices.ContainsFunc(r.stops, func(s stop) bool { return s.colour[3] < 1 })
}

// brightened multiplies a ramp's red, green and blue by 1 more than a curve.
func (r ramp) brightened(glow curves.Curve) ramp {
	r = r.refined()
	for i, s := range r.stops {
		factor := 1 + glow.At(s.time)
		r.stops[i].colour = s.colour.times(colour{factor, factor, factor, 1})
	}
	return r
}

func palette(at func(i int) colour) (colours effect.Palette) {
	for i := range pieces {
		colours = append(colours, at(i).bytes())
	}
	return colours
}

func (r ramp) gradient(shown func(stop) colour) (g curves.Gradient) {
	for i, s := range r.stops {
		g.Stops = append(g.Stops, curves.Stop{Time: tidy(s.time), Color: shown(s).bytes()})
		if r.stepped && i < len(r.stops)-1 {
			g.Stops[i].Ease = curves.Step
		}
	}
	return g
}
