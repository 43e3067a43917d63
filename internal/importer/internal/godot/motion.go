package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// launch carries over the velocity at birth.
func (c *conversion) launch() {
	p, e, s := c.process, &c.emitter, &c.emitter.Shape
	right := vector{1, 0, 0}
	direction := c.upright(p.vector("direction", right))
	if c.inPlane {
		direction[2] = 0
	}
	direction = direction.unit(right)
	spread, flatness := min(math.Abs(p.number("spread", 45)), 180), p.within("flatness", 0, 0, 1)
	speed, stretch := c.quantity("initial_velocity", 0), 1.0
	if !c.local { // The node's scale reaches only the velocity at birth.
		stretch = direction.times(c.scale).length()
		direction = direction.times(vector{math.Abs(c.scale[0]), c.scale[1], c.scale[2]}).unit(right)
	}
	e.Speed = speed.times(c.pace * stretch)
	if inherited := p.within("inherit_velocity_ratio", 0, -100, 100); !c.local {
		e.InheritVelocity = constant(inherited)
	}
	switch {
	case speed.isZero():
		return
	case c.flat || spread == 0:
	case !c.inPlane && flatness > 0.9 && spread > 170 && s.Type == "point" && math.Abs(direction[1]) < 0.1:
		s.Type, s.From, s.Radius, s.Direction = "circle", "edge", constant(0.001), "outward"
		return
	default:
		if c.inPlane {
			flatness = 1
			c.note(draft.Approximated, "flag_disable_z", "particles of a 3D effect are not held to a plane")
		}
		// The cone that carries particles as far forward.
		forward := meanCosine(spread) * meanCosine(spread*(1-flatness))
		spread = math.Round(math.Acos(clamp(2*forward-1, -1, 1))/degree*10) / 10
		c.note(draft.Approximated, "spread", "a cone of %g° stands for Godot's separate yaw and pitch", spread)
	}
	if s.Direction = "random"; spread < 180 {
		s.Direction, s.Toward, s.Spread = "fixed", c.inEmitter(direction).setting(), constant(spread)
	}
}

func meanCosine(spread float64) float64 {
	if spread == 0 {
		return 1
	}
	return math.Sin(spread*degree) / (spread * degree)
}

func (c *conversion) gravity() vector {
	earth := vector{0, -9.8, 0}
	switch {
	case !c.flat:
		return c.process.vector("gravity", earth)
	case !c.gpu && c.version == 4:
		return c.process.vector("gravity", vector{0, 980})
	case c.gpu && c.process.flag("flag_disable_z|particle_flag_disable_z", false):
		// A 2D node changes the gravity only of a material that was not yet set up for 2D.
		return c.process.vector("gravity", earth)
	}
	return c.process.vector("gravity", vector{0, 98})
}

// pulls carries over all that changes a particle's course.
func (c *conversion) pulls() {
	e, squared := &c.emitter, c.pace*c.pace
	gravity := c.upright(c.gravity())
	if c.inPlane {
		gravity[2] = 0
	}
	sense := 1.0
	if e.Gravity = gravity.scaled(squared).setting(); c.local {
		e.Gravity, sense = c.inEmitter(gravity).scaled(squared).setting(), c.handedness()
	}
	e.RadialAcceleration = c.steady("radial_accel").times(squared)
	e.RadialSpeed = c.steady("radial_velocity").times(c.pace)
	tangential, orbit := c.steady("tangential_accel"), c.steady("orbit_velocity")
	switch {
	case c.flat:
		e.TangentialAcceleration, e.Orbit = tangential.times(-sense*squared), orbit.times(sense*360*c.pace)
	case c.inPlane && (!tangential.isZero() || !orbit.isZero()):
		c.note(draft.LeftOut, "tangential_accel and orbit_velocity", "particles of a 3D effect cannot circle Z")
	default:
		if c.gpu && c.version == 4 {
			e.Orbit = orbit.times(sense * 360 * c.pace)
		}
		c.circleGravity(tangential, gravity, sense*squared)
	}
	c.thrust()
	if limit := c.process.curve("velocity_limit_curve"); !limit.IsZero() {
		e.MaxSpeed = constant(max(mean(limit), 0) * c.pace)
		c.note(draft.Approximated, "velocity_limit_curve", "its mean holds for the whole life")
	}
}

// circleGravity carries over a 3D tangential pull, whose axis is the line of gravity.
func (c *conversion) circleGravity(pull quantity, gravity vector, factor float64) {
	if pull.isZero() || !c.gpu && gravity == (vector{}) {
		return
	}
	up := c.tilt.undo(gravity.unit(vector{0, -1, 0}).scaled(-1))
	if math.Abs(up[1]) < 0.99 {
		c.note(draft.Approximated, "tangential_accel", "it circles the emitter's Y, not the line of gravity")
	}
	c.emitter.TangentialAcceleration = pull.times(math.Copysign(1, up[1]) * factor)
}

// thrust joins linear_accel and damping, which both act along a particle's path.
func (c *conversion) thrust() {
	e, squared := &c.emitter, c.pace*c.pace
	push, brake := c.quantity("linear_accel", 0), c.quantity("damping", 0)
	switch {
	case push.isZero() && brake.isZero():
	case brake.isZero():
		e.Thrust, e.ThrustOverLife = push.times(squared), push.curve
	case push.isZero():
		e.Thrust, e.ThrustOverLife = brake.times(-squared), brake.curve
	case push.curve.IsZero() && brake.curve.IsZero():
		// One range with the mean and the variance of the two.
		middle, half := push.middle()-brake.middle(), math.Hypot(push.to-push.from, brake.to-brake.from)/2
		e.Thrust = between((middle-half)*squared, (middle+half)*squared)
	default:
		e.Thrust = constant(squared)
		e.ThrustOverLife = sampled(func(t float64) float64 { return push.middle()*push.curve.At(t) - brake.middle()*brake.curve.At(t) })
		c.note(draft.Approximated, "linear_accel and damping", "every particle takes their means")
	}
}

// spin carries over the angle and its change. sense is 1 where they run anticlockwise, -1 where
// clockwise, and 0 where Godot does not show them.
func (c *conversion) spin(sense float64) {
	e := &c.emitter
	angle, speed := c.quantity("angle", 0), c.quantity("angular_velocity", 0)
	if sense == 0 {
		return
	}
	e.Rotation, e.AngularVelocity = angle.times(sense*angle.curve.At(0)), speed.times(sense*c.pace)
	if !speed.isZero() && !speed.curve.IsZero() {
		// Godot multiplies the age by the speed of the moment; it does not add the speed up.
		e.SpinOverLife = slope(func(t float64) float64 { return t * speed.curve.At(t) })
	}
	switch {
	case angle.isZero() || angle.curve.IsZero():
	case speed.isZero():
		e.AngularVelocity, e.SpinOverLife = angle.times(sense/c.period/c.lived), slope(angle.curve.At)
	default:
		c.note(draft.LeftOut, "angle_curve", "only angular_velocity turns the particles")
	}
	if e.AngularVelocity == (effect.Number{}) {
		e.SpinOverLife = curves.Curve{}
	}
}
