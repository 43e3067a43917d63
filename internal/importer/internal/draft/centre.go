package draft

import "github.com/fxeditor/fxeditor/internal/format/effect"

// leastVelocity is too slow to see, but is not rest.
const leastVelocity = 1e-5

// KeepOnCentre stops radial and tangential acceleration from scattering particles that are born at rest
// on the emitter. fxeditor sends those off in random directions, where other tools leave them until
// something else moves them. carried is set if anything but the emitter's gravity and speeds does.
func (d *Draft) KeepOnCentre(e *effect.Emitter, setting string, carried bool) {
	none := effect.Number{}
	atRest := e.Shape.Type == effect.ShapePoint && e.Speed == none && e.RadialSpeed == none
	switch {
	case !atRest || e.RadialAcceleration == none && e.TangentialAcceleration == none:
	case carried || e.Gravity != effect.Vector{}:
		e.Velocity.X = effect.Constant(leastVelocity)
	default:
		e.RadialAcceleration = none
		e.TangentialAcceleration = none
		d.Note(LeftOut, setting, "particles are born at rest on the centre, where the source has no direction to push them in")
	}
}
