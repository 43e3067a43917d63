package playback

import (
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/render"
)

// WithMode gives a copy of the program in which an emitter is drawn in a mode of the caller's own.
func (p *Program) WithMode(emitter int, mode *render.Mode) *Program {
	changed := *p
	changed.emitters = slices.Clone(p.emitters)
	e := &changed.emitters[emitter]
	e.look = look{mode: mode}
	e.fixed.Trail.Points, e.fixed.Trail.Interval, e.fixed.Ribbon = 0, 0, false
	return &changed
}

// CPUOnly names the first mode or module of an emitter that a GPU could not run, or gives "".
// A GPU could run quads and meshes, gravity, drag, fields, curves and frames.
func (p *Program) CPUOnly(emitter int) string {
	e := &p.emitters[emitter]
	switch {
	case e.mode != nil:
		return fmt.Sprintf("the game's own mode %q", e.mode.Name)
	case e.band != nil:
		return "the " + e.Render.Mode + " mode"
	case e.style != nil && e.style.Order == render.FarthestFirst:
		return "sorting by depth"
	case len(e.Colliders) > 0:
		return "collision"
	case len(e.SubEmitters) > 0 || len(e.parents) > 0:
		return "sub-emitters"
	case len(e.Events) > 0:
		return "events"
	case e.Orbit != effect.Number{} || e.RadialSpeed != effect.Number{} || e.EndRadius != nil:
		return "orbit and radial speed"
	}
	return ""
}
