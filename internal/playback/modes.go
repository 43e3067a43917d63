package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/render"
)

// WithMode gives a copy of the program in which an emitter is drawn in a mode of the caller's own.
func (p *Program) WithMode(emitter int, mode *render.Mode) *Program {
	changed := *p
	changed.emitters = slices.Clone(p.emitters)
	e := &changed.emitters[emitter]
	e.look = look{mode: mode}
	e.fixed.Trail.Points, e.fixed.Trail.Interval, e.fixed.Ribbon = 0, 0, false
	changed.summarizeOnDemand()
	return &changed
}
