package playback

import "github.com/fxeditor/fxeditor/internal/format/effect"

// CPUOnly names the first mode or module of an emitter that a GPU cannot run, or gives "". The
// emitter is a place in Emitters. What moves its particles is for the engine's behaviours to judge.
func CPUOnly(fx *effect.Effect, emitter int) string { return cpuOnly(fx, fx.Graph(), emitter) }

func cpuOnly(fx *effect.Effect, graph *effect.Graph, emitter int) string {
	e := &fx.Emitters[emitter]
	if reason := cpuOnlyRender(&e.Render); reason != "" {
		return reason
	}
	// With both, collision is the one to name, and the engine does that.
	if len(e.Colliders) == 0 && (len(e.SubEmitters) > 0 || len(graph.Parents(emitter)) > 0) {
		return "sub-emitters"
	}
	if effect.IsBound(&e.ColorOverLife) || effect.IsBound(&e.TintOverTime) {
		return "a gradient that follows a parameter"
	}
	for group := range fx.Ancestors(emitter) {
		if graph.Carries(group) {
			return "a group that a trigger or a sub-emitter sets off"
		}
	}
	widest := translator{effect: fx, values: defaultValues(fx, nil), widest: true}
	// The widest values show what a parameter can start, and the defaults keep the ranges.
	for _, t := range [...]translator{widest, {effect: fx, values: widest.values}} {
		if tracks := t.newTracks(e); tracks != nil && tracks.Varying() != 0 {
			return "a material or ring that scrolls, or differs between particles"
		}
	}
	options := widest.options(&playingEmitter{compiledEmitter: &compiledEmitter{Role: effect.Role{Emitter: e}, fixed: fixedOptions(fx, e)}}, 0)
	return options.CPUOnly()
}

func cpuOnlyRender(r *effect.Render) string {
	switch {
	case r.Mode != effect.RenderQuad && r.Mode != effect.RenderMesh && r.Mode != effect.RenderRing:
		return "the " + string(r.Mode) + " mode"
	case r.Order == effect.OrderDepth:
		return "sorting by depth"
	case r.Order == effect.OrderYoungestFirst:
		return "drawing the youngest first"
	case r.ErosionOverLife.Other != nil || r.AdditiveOverLife.Other != nil:
		return "a mix between two curves or gradients"
	case r.Mode == effect.RenderRing && r.Ring.Middle != nil:
		return "a ring's middle circle"
	case r.TiltVelocity != effect.Vector{} || !r.TiltOverLife.X.IsZero() || !r.TiltOverLife.Y.IsZero() || !r.TiltOverLife.Z.IsZero():
		return "a tilt that changes"
	case r.Facing == effect.FacingAxis:
		return "facing about its own axis"
	case r.Facing == effect.FacingVelocity && (r.Mode != effect.RenderQuad || r.Tilt != effect.Vector{} || r.SpinAxis != effect.Vector{}):
		return "meshes or tilt along velocity"
	}
	return ""
}
