package effect

import (
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/engine/gpu"
)

// longestGPULoop is the age in seconds up to which a GPU's float32 times frames to a quarter of a millisecond.
const longestGPULoop = 3600

// CPUOnly names the first mode or module of an emitter that a GPU cannot run, or gives "". The
// emitter is a place in Emitters.
func (fx *Effect) CPUOnly(emitter int) string {
	e, r := &fx.Emitters[emitter], &fx.Emitters[emitter].Render
	isParent := func(other Emitter) bool {
		return slices.ContainsFunc(other.SubEmitters, func(sub SubEmitter) bool { return string(sub.Emitter) == e.Name })
	}
	layers, kills := 0, false
	for i := range e.Forces {
		f := &e.Forces[i]
		layers++
		if f.Type == ForceTurbulence {
			layers += f.Octaves - 1
		}
		kills = kills || f.Type == ForceRadial && f.KillRadius != Number{}
	}
	v, a := &e.VelocityOverLife, &e.AccelerationOverLife
	switch {
	case r.Mode != RenderQuad && r.Mode != RenderMesh:
		return "the " + string(r.Mode) + " mode"
	case r.Order == OrderDepth:
		return "sorting by depth"
	case r.Order == OrderYoungestFirst:
		return "drawing the youngest first"
	case r.Facing == FacingVelocity && (r.Mode == RenderMesh || r.Tilt != Vector{} || r.SpinAxis != Vector{}):
		return "meshes or tilt along velocity"
	case len(e.Colliders) > 0:
		return "collision"
	case len(e.SubEmitters) > 0 || slices.ContainsFunc(fx.Emitters, isParent):
		return "sub-emitters"
	case len(e.Events) > 0:
		return "events"
	case e.Orbit != Number{} || e.RadialSpeed != Number{} || e.EndRadius != nil:
		return "orbit and radial speed"
	case e.RadialAcceleration != Number{} || e.TangentialAcceleration != Number{}:
		return "radial and tangential pull"
	case e.Thrust != Number{} || e.MaxSpeed != Number{}:
		return "thrust and top speed"
	case !v.X.IsZero() || !v.Y.IsZero() || !v.Z.IsZero() || !a.X.IsZero() || !a.Y.IsZero() || !a.Z.IsZero():
		return "velocity or pull over life"
	case !e.SizeBySpeed.IsZero() || !e.ColorBySpeed.IsZero():
		return "size and colour by speed"
	case e.FrameLoop && e.FrameDuration != Number{} && fx.Most(e.Lifetime) > longestGPULoop:
		return "frames that loop for over an hour"
	case kills:
		return "a kill radius"
	case layers > gpu.MaxForces:
		return fmt.Sprintf("more than %d forces and octaves", gpu.MaxForces)
	}
	return ""
}
