package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/render"
)

// WithoutPrewarm gives the same program, but one that starts with no particles from before time 0.
func (p *Program) WithoutPrewarm() *Program {
	cold := *p
	fx := *p.effect
	fx.Prewarm = 0
	cold.effect = &fx
	return &cold
}

// WithMode gives a copy of the program in which an emitter is drawn in a mode of the caller's own.
func (p *Program) WithMode(emitter int, mode *render.Mode) *Program {
	changed := *p
	changed.emitters = slices.Clone(p.emitters)
	e := &changed.emitters[emitter]
	e.appearance = appearance{mode: mode}
	e.fixed.Trail.Points = 0
	e.fixed.Trail.Interval = 0
	e.fixed.Ribbon = false
	changed.shareOptions(e)
	changed.summarizeOnDemand()
	return &changed
}
