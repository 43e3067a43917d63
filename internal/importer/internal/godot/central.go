package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A circling is an orbit or a tangential acceleration, anticlockwise about an axis.
type circling struct {
	quantity
	// axis has length 1, and is along the axes of the node's turn.
	axis vector
}

// centralMotion is all that acts towards or around one point. An emitter's point is its own position.
type centralMotion struct {
	radialSpeed, radialAcceleration quantity
	orbit, tangential               circling
	// pivot is that point, within the node.
	pivot vector
	// displaced is set if the emitter cannot stand on the pivot.
	displaced bool
}

func (m centralMotion) radial() bool {
	return !m.radialSpeed.isZero() || !m.radialAcceleration.isZero()
}

// axis gives the one that the emitter's Y should lie along, or the zero vector.
func (m centralMotion) axis() vector {
	switch {
	case !m.orbit.isZero():
		return m.orbit.axis.upward()
	case !m.tangential.isZero():
		return m.tangential.axis.upward()
	}
	return vector{}
}

func (m centralMotion) isZero() bool { return !m.radial() && m.axis() == vector{} }

func (n *particleNode) readCentralMotion() centralMotion {
	m := centralMotion{radialAcceleration: n.steady("radial_accel"), orbit: n.readOrbit(), tangential: n.readTangential()}
	if !n.gpu4() {
		return m
	}
	m.radialSpeed = n.quantity("radial_velocity", 0)
	pivot := n.projected(n.process.vector("velocity_pivot", vector{}))
	// The pivot serves radial velocity and 3D orbits. All else acts about the node itself.
	aboutPivot := !m.radialSpeed.isZero() || !m.orbit.isZero() && !n.inPlane
	aboutNode := !m.radialAcceleration.isZero() || !m.tangential.isZero() || !m.orbit.isZero() && n.inPlane
	switch {
	case pivot == vector{}:
	case !aboutPivot:
		n.unused("velocity_pivot", "without radial_velocity or a 3D orbit")
	case aboutNode:
		n.note(draft.Approximated, "velocity_pivot", "all radial and circling motion is about the node")
	default:
		m.pivot = pivot
	}
	return m
}

// simulationAxis takes an axis of rotation in Godot's simulation space to the axes of the node's turn.
func (n *particleNode) simulationAxis(axis vector) vector {
	if n.local {
		axis = axis.scaled(n.handedness())
	}
	return n.fromSimulation(axis)
}

// planeNormal gives the axis about which +X turns towards Godot's +Y.
func (n *particleNode) planeNormal() vector {
	if n.flat {
		return vector{0, 0, -1}
	}
	return vector{0, 0, 1}
}

func (n *particleNode) readOrbit() circling {
	const key = "orbit_velocity"
	speed := n.quantity(key, 0)
	over, curved := n.process.axisCurves(key+"_curve", 1)
	switch {
	case speed.isZero():
		return circling{}
	case n.inPlane:
		if n.process.settings(key + "_curve").is("CurveXYZTexture") {
			speed.curve = over[2]
		}
		return circling{n.averaged(key, speed), n.simulationAxis(n.planeNormal().scaled(-1))}
	case !n.gpu4():
		n.unused(key, "without disable_z")
		return circling{}
	case !curved:
		n.unused(key, "without disable_z or orbit_velocity_curve")
		return circling{}
	}
	// The curve gives a rate about each of the node's axes.
	rates := vector{mean(over[0]), mean(over[1]), mean(over[2])}
	if varies(over[0]) || varies(over[1]) || varies(over[2]) {
		n.note(draft.Approximated, key+"_curve", "its mean holds for the whole life")
	}
	if n.flat {
		if rates[0] != 0 || rates[1] != 0 {
			n.note(draft.Approximated, key+"_curve", "particles of a 2D effect circle only Z")
		}
		rates = n.planeNormal().scaled(rates[2])
	}
	size := rates.length()
	return circling{quantity{from: speed.from * size, to: speed.to * size}, n.mirrored(rates.unit(vector{})).scaled(n.handedness())}
}

func (n *particleNode) readTangential() circling {
	const key = "tangential_accel"
	pull := n.steady(key)
	switch {
	case pull.isZero():
	case n.inPlane:
		return circling{pull, n.simulationAxis(n.planeNormal())}
	case n.flat:
		n.note(draft.LeftOut, key, "without disable_z it circles the line of gravity, out of the plane of a 2D effect")
	case !n.gpu && n.gravity == vector{}:
		n.unused(key, "without gravity or disable_z")
	default:
		return circling{pull, n.simulationAxis(n.gravity.unit(vector{0, -1, 0}).scaled(-1))}
	}
	return circling{}
}

func (c *motionConverter) applyCentralMotion(m centralMotion) {
	e := c.emitter
	squared := c.pace * c.pace
	e.Orbit = c.aboutEmitterAxis("orbit_velocity", m.orbit, 360*c.pace)
	e.TangentialAcceleration = c.aboutEmitterAxis("tangential_accel", m.tangential, squared)
	if !m.displaced {
		e.RadialAcceleration = m.radialAcceleration.times(squared)
		return
	}
	if !m.radialAcceleration.isZero() {
		c.radialField(m.radialAcceleration)
	}
	if !m.radialSpeed.isZero() || m.axis() != (vector{}) {
		c.note(draft.Approximated, "radial_velocity, orbit_velocity and tangential_accel", "they act about the middle of each particle's birthplace, not the node")
	}
}

// aboutEmitterAxis gives the part of a circling that is about the one axis that an emitter has for it.
func (c *motionConverter) aboutEmitterAxis(key string, about circling, factor float64) effect.Number {
	if about.isZero() {
		return effect.Number{}
	}
	axis := c.tilt[1]
	if c.flat {
		axis = c.tilt[2]
	}
	share := about.axis.dot(axis)
	if math.Abs(share) < 0.9999 {
		c.note(draft.Approximated, key, "only its part about the axis of the emission shape is kept")
	}
	return about.times(share * factor)
}

// radialField accelerates particles away from the node, wherever the emitter stands.
func (c *motionConverter) radialField(pull quantity) {
	f := decl.New[effect.Force]()
	f.Type = effect.ForceRadial
	f.Falloff = effect.FalloffConstant
	f.Position = c.origin.setting()
	f.Strength = constant(pull.middle() * c.pace * c.pace)
	c.emitter.Forces = append(c.emitter.Forces, f)
	if pull.from != pull.to {
		c.note(draft.Approximated, "radial_accel", "every particle takes the middle of its range")
	}
}

// radialCurve carries over radial_velocity. It needs all other motion to be known: only a particle
// with none flies straight outwards, and can follow the curve as its speed over life.
func (c *motionConverter) radialCurve(m centralMotion) {
	e := c.emitter
	speed := m.radialSpeed
	onlyRadial := !c.moves(c.emitter) && len(e.Colliders) == 0 && e.Thrust == effect.Number{} && e.SpeedOverLife.IsZero()
	if !onlyRadial || !varies(speed.curve) || min(speed.from, speed.to) < 0 || speed.isZero() {
		e.RadialSpeed = c.averaged("radial_velocity", speed).times(c.pace)
		return
	}
	e.Speed = speed.times(c.pace)
	e.SpeedOverLife = speed.curve
	e.Shape.Direction = effect.DirectionOutward
	if e.Shape.Type == effect.ShapePoint {
		e.Shape.Direction = effect.DirectionRandom
	}
}
