package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A motionConverter sets how particles move after birth: gravity, thrust, damping and orbits.
type motionConverter struct {
	*particleNode
	emitter *effect.Emitter
	// tilt is how the emitter is turned within the node.
	tilt basis
}

// inEmitter takes a vector along the node's axes to the emitter's, which cannot be mirrored.
func (c *motionConverter) inEmitter(v vector) vector { return c.tilt.undo(c.mirrored(v)) }

// forces carries over gravity, and all that acts along a particle's path.
func (c *motionConverter) forces(start launch) {
	gravity := c.gravity
	if c.local {
		gravity = c.inEmitter(gravity)
	}
	c.emitter.Gravity = gravity.scaled(c.pace * c.pace).setting()

	path := trajectory{launch: start, push: c.quantity("linear_accel", 0), brake: c.quantity("damping", 0)}
	if c.gpu4() && c.process.flag("particle_flag_damping_as_friction", false) {
		path.friction = path.brake
		path.brake = quantity{}
	}
	c.thrust(path.push, path.brake)
	c.friction(path)
	c.velocityLimit(path)
}

// thrust joins linear_accel and damping, which both act along a particle's path.
func (c *motionConverter) thrust(push, brake quantity) {
	e := c.emitter
	squared := c.pace * c.pace
	switch {
	case push.isZero() && brake.isZero():
	case brake.isZero():
		e.Thrust = push.times(squared)
		e.ThrustOverLife = push.curve
	case push.isZero():
		e.Thrust = brake.times(-squared)
		e.ThrustOverLife = brake.curve
	case push.curve.IsZero() && brake.curve.IsZero():
		// One range with the mean and the variance of the two.
		middle, half := push.middle()-brake.middle(), math.Hypot(push.to-push.from, brake.to-brake.from)/2
		e.Thrust = between((middle-half)*squared, (middle+half)*squared)
	default:
		e.Thrust = constant(squared)
		e.ThrustOverLife = sampled(func(t float64) float64 { return push.at(t) - brake.at(t) })
		if push.isRandom() || brake.isRandom() {
			c.note(draft.Approximated, "linear_accel and damping", "every particle takes their means")
		}
	}
}

// directionalVelocity carries over the velocity that a curve gives along each axis.
func (c *motionConverter) directionalVelocity() {
	const key = "directional_velocity"
	if !c.gpu4() {
		return
	}
	speed := c.quantity(key, 1)
	over, curved := c.process.axisCurves(key+"_curve", 0)
	if !curved {
		if speed.from != 1 || speed.to != 1 {
			c.unused(key, "without directional_velocity_curve")
		}
		return
	}
	if speed.isRandom() {
		c.note(draft.Approximated, key, "every particle takes the middle of its range")
	}
	at := func(t float64) vector {
		velocity := c.projected(vector{over[0].At(t), over[1].At(t), over[2].At(t)})
		return c.tilt.undo(c.fromSimulation(velocity)).scaled(speed.middle() * c.pace)
	}
	to := &c.emitter.VelocityOverLife
	for axis, curve := range []*curves.Curve{&to.X, &to.Y, &to.Z} {
		along := sampled(func(t float64) float64 { return at(t)[axis] })
		if varies(along) {
			*curve = along
		} else if along.At(0) != 0 {
			*curve = curves.Constant(along.At(0))
		}
	}
}

// moves reports whether anything sets the particles of the node's emitter in motion.
func (n *particleNode) moves(e *effect.Emitter) bool {
	none := effect.Number{}
	central := e.RadialAcceleration != none || e.TangentialAcceleration != none || e.RadialSpeed != none || e.Orbit != none
	return e.Speed != none || n.gravity != vector{} || central || n.carried(e)
}

// carried reports whether a curve, a field, the node or a parent can set particles in motion.
func (n *particleNode) carried(e *effect.Emitter) bool {
	drifts := !e.VelocityOverLife.X.IsZero() || !e.VelocityOverLife.Y.IsZero() || !e.VelocityOverLife.Z.IsZero()
	return drifts || len(e.Forces) > 0 || e.InheritVelocity != effect.Number{} || n.parent != nil && n.parent.keepsVelocity()
}
