package pixi

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A movement carries a particle at its speed times its own factor. The zero movement is rest.
type movement struct {
	speed  list
	factor span
	pull   point
	limit  float64

	faces bool
	path  *node
}

func (r *emitterConfig) move(e *effect.Emitter) {
	m := r.movement
	e.Gravity = m.pull.upright()
	e.MaxSpeed = effect.Constant(max(m.limit, 0))
	r.offsetStepping(e)
	if m.path != nil {
		r.followPath(e)
	}
	unit := m.speed.first()[0]
	if !m.speed.varies() {
		e.Speed = m.factor.times(unit).number()
		return
	}
	if m.path == nil && unit == 0 {
		r.Note(draft.LeftOut, m.speed.name, "in PixiJS too, a particle whose speed starts at 0 never moves")
		return
	}
	curve := r.curve(m.speed)
	if m.path == nil && slices.ContainsFunc(curve.Keys, func(k curves.Key) bool { return k.Value < 0 }) {
		// PixiJS turns the velocity round in every frame in which the speed is negative.
		r.Note(draft.Approximated, m.speed.name, "below a speed of 0, PixiJS shakes a particle on the spot; it now rests")
		curve = curveOf(simplified(trace(func(t float64) value { return value{max(m.speed.at(r.ease.at(t))[0], 0)} })), curves.Linear)
	}
	if unit == 0 {
		unit = 1
	}
	for i := range curve.Keys {
		curve.Keys[i].Value /= unit
	}
	e.Speed = m.factor.times(unit).number()
	e.SpeedOverLife = curve
}

// offsetStepping takes half a step of a strong pull off the launch. PixiJS moves by the mean of a
// step's old and new velocity and we by the new, which would otherwise put every arc visibly lower.
func (r *emitterConfig) offsetStepping(e *effect.Emitter) {
	const noticeable = 5 // px/s
	half := float64(r.Effect.FixedTimeStep) / 2
	x, y := -e.Gravity.X.Min*half, -e.Gravity.Y.Min*half
	if math.Hypot(x, y) < noticeable {
		return
	}
	sin, cos := math.Sincos(e.Orientation.Z.Min * math.Pi / 180)
	e.Velocity.X, e.Velocity.Y = effect.Constant(math.Round(x*cos+y*sin)), effect.Constant(math.Round(y*cos-x*sin))
	r.Note(draft.Approximated, "acceleration", "a velocity of %.0f px/s against it makes up for how PixiJS steps", math.Hypot(x, y))
}

func (r *emitterConfig) turn(e *effect.Emitter) {
	gain := 0.0
	if r.spinGain != nil {
		gain = r.spinGain.or(0)
	}
	if r.movement.faces {
		// Our particles lead with their top, and PixiJS's with their right side.
		e.Render.Facing = effect.FacingVelocity
		e.Rotation = effect.Constant(90)
		if r.spin != (span{}) || gain != 0 || r.heldAngle != nil {
			r.Note(draft.LeftOut, "rotation", "particles face their motion, which overrules spin and noRotation in PixiJS too")
		}
		return
	}
	e.Aligned = r.heldAngle == nil
	if !e.Aligned {
		e.Rotation = effect.Constant(-*r.heldAngle)
	}
	spin := r.spin
	if gained := gain * r.lifetime.mean(); gained != 0 {
		from := 1.0
		if spin.mean() == 0 {
			spin = span{gained, gained}
			from = 0
		}
		e.SpinOverLife = curves.Even(curves.Linear, from, from+gained/spin.mean())
		if r.spin.low != r.spin.high || r.lifetime.low != r.lifetime.high {
			r.Note(draft.Approximated, r.spinGain.path(), "it is exact for a particle with the mean spin and lifetime")
		}
	}
	e.AngularVelocity = spin.times(-1).number()
}
