package godot

import (
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// tint carries over the particles' colours, under what the material and the nodes multiply them by.
func (c *conversion) tint(s surface) {
	p, e := c.process, &c.emitter
	own, life, initial := p.colour("color"), p.ramp("color_ramp").until(c.lived), p.ramp("color_initial_ramp")
	hue := c.quantity("hue_variation", 0)
	e.OpacityOverLife = p.curve("alpha_curve")
	if c.version == 4 && !c.gpu && hue.curve.IsZero() {
		hue = quantity{}
	}
	if c.version == 3 && c.gpu && life.stops != nil && own != white {
		c.note(draft.LeftOut, "color", "the ramp replaces it, as in Godot 3.2")
		own = white
	}
	if s.ignoresColour {
		if own != white || life.stops != nil || initial.stops != nil {
			c.note(draft.LeftOut, "color and its ramps", "Godot does not show them either, without vertex_color_use_as_albedo")
		}
		own, life, initial, hue, e.OpacityOverLife = white, ramp{}, ramp{}, quantity{}, curves.Curve{}
	}
	shown := func(base colour, turns float64) colour {
		result := base.times(own).turned(turns).times(s.colour)
		if s.opaque {
			result[3] = 1
		}
		return result
	}
	if life.stops == nil && own[0] == own[1] && own[1] == own[2] {
		if initial.stops != nil && !hue.isZero() {
			c.note(draft.LeftOut, "hue_variation", "it does not turn the colours of color_initial_ramp")
		}
		hue = quantity{} // Grey has no hue to turn.
	}
	tint := shown(white, 0)
	if tint.overbright() || slices.ContainsFunc(life.stops, func(s stop) bool { return s.colour.overbright() }) {
		c.note(draft.Approximated, "color", "channels over 1 are clipped, and do not glow")
	}
	switch {
	case life.stops != nil && (tint.overbright() || !hue.isZero()), !hue.isZero() && !hue.curve.IsZero():
		if hue.from != hue.to {
			c.note(draft.Approximated, "hue_variation", "every particle takes the mean turn")
		}
		if tint.overbright() || !hue.curve.IsZero() {
			life = life.refined()
		}
		e.ColorOverLife = life.gradient(func(at stop) colour { return shown(at.colour, hue.middle()*hue.curve.At(at.time)) })
		tint = white
	case hue.from != hue.to:
		e.Palette = palette(func(u float64) colour { return shown(initial.at(u), hue.from+u*(hue.to-hue.from)) })
		return
	default:
		tint = shown(white, hue.middle())
		e.ColorOverLife = life.gradient(func(at stop) colour {
			if s.opaque {
				at.colour[3] = 1
			}
			return at.colour
		})
	}
	if initial.stops != nil {
		e.Palette = palette(initial.at)
	}
	e.Opacity, tint[3] = constant(max(tint[3], 0)), 1
	e.Tint = effect.Color{From: tint.bytes(), To: tint.bytes()}
}

func palette(at func(u float64) colour) (colours effect.Palette) {
	for i := range pieces {
		colours = append(colours, at((float64(i)+0.5)/pieces).bytes())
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
