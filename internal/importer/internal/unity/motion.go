package unity

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// standardGravity is that of a project which has not changed it.
const standardGravity = 9.81

func (m *emitter) motion() {
	e := &m.to
	e.Speed, e.SpeedOverTime = readQuantity(m.initial().Get("startSpeed"), 0).times(m.speedScale).splitAtBirth()
	m.velocity()
	m.orbit()
	m.acceleration()
	if e.Space == effect.SpaceWorld && !m.isChild() {
		e.InheritVelocity = m.inheritedVelocity()
	}
	m.limitVelocity()
	m.noise()
}

// toEffect gives what takes a module's vectors into the effect's axes.
func (m *emitter) toEffect(inWorld bool) basis {
	if inWorld {
		return diagonal(vec{1, 1, 1}.scaled(m.place.unit()))
	}
	return m.place.axes().after(diagonal(m.place.scale))
}

// toEmitter gives what takes the effect's axes to those that the emitter's particles move along.
func (m *emitter) toEmitter() basis {
	if m.to.Space == effect.SpaceLocal {
		return diagonal(m.stretch.each(func(x float64) float64 { return 1 / x })).after(m.axes.inverse())
	}
	return m.axes.inverse()
}

func (m *emitter) carry(setting string, b basis, q [3]quantity) [3]quantity {
	carried, exact := b.carry(q)
	if !exact {
		m.note(draft.Approximated, setting, "its random ranges are picked along other axes")
	}
	return carried
}

func (m *emitter) speedModifier() quantity {
	return readQuantity(m.module("VelocityModule").Get("speedModifier"), 1)
}

func (m *emitter) velocity() {
	n := m.module("VelocityModule")
	e := &m.to
	e.SpeedOverLife = m.speedModifier().factor()
	linear := m.carry("Velocity over Lifetime", m.toEmitter().after(m.toEffect(n.Get("inWorldSpace").Bool())), readAxes(n, "x", "y", "z", 0))
	if !slices.ContainsFunc(linear[:], quantity.varies) && e.SpeedOverTime.IsZero() {
		// A steady velocity is one at birth: Unity's limit and drag act on it too.
		e.Velocity = rangesOf(linear)
		return
	}
	along := func(axis int) quantity { return linear[axis].multiplied(m.speedModifier()) }
	e.VelocityOverLife = effect.Velocities{X: along(0).term(), Y: along(1).term(), Z: along(2).term()}
}

// orbitals gives the orbital velocity about each of the object's axes in ours, in radians each second.
func (m *emitter) orbitals() [3]quantity {
	q := readAxes(m.module("VelocityModule"), "orbitalX", "orbitalY", "orbitalZ", 0)
	return [3]quantity{q[0].times(-1), q[1].times(-1), q[2]}
}

// orbitAxis gives the direction in the object that particles mostly circle, or none.
func (m *emitter) orbitAxis() (axis vec) {
	for i, q := range m.orbitals() {
		axis[i] = math.Copysign(q.peak(), q.mean())
	}
	axis = axis.unit(vec{})
	if axis[1]-axis[2] < 0 {
		return axis.scaled(-1) // Up or forwards, whichever way they circle it.
	}
	return axis
}

func (m *emitter) orbit() {
	n := m.module("VelocityModule")
	e := &m.to
	e.RadialSpeed = m.steady("Radial Velocity", readQuantity(n.Get("radial"), 0).multiplied(m.speedModifier()).times(m.place.unit()))
	axis := m.orbitAxis()
	if axis == (vec{}) && e.RadialSpeed == (effect.Number{}) {
		return
	}
	about, random := exactly(0), 0
	for i, q := range m.orbitals() {
		if share := m.place.axes()[i].dot(m.axes[1]); math.Abs(share) > 1e-3 {
			about = about.plus(q.times(share * m.place.handedness()))
		}
		if q.isRandom() {
			random++
		}
	}
	e.Orbit = m.steady("Orbital Velocity", about.multiplied(m.speedModifier()).times(degreesPerRadian))
	if m.place.axes().apply(axis).cross(m.axes[1]).length() > 0.02 || random > 1 {
		m.note(draft.Approximated, "Orbital Velocity", "particles circle one axis only, which is the shape's if it has one")
	}
	if offset := readAxes(n, "orbitalOffsetX", "orbitalOffsetY", "orbitalOffsetZ", 0); offset[0].peak()+offset[1].peak()+offset[2].peak() > 0 {
		m.note(draft.LeftOut, "Orbital Offset", "particles circle the shape's centre")
	}
}

// acceleration converts gravity and Force over Lifetime, which share one space here.
func (m *emitter) acceleration() {
	n := m.module("ForceModule")
	e := &m.to
	fall := m.steady("Gravity Modifier", readQuantity(m.initial().Get("gravityModifier"), 0).times(-standardGravity))
	inWorld := n.Get("inWorldSpace").Bool()
	space := m.toEffect(inWorld)
	switch {
	case e.Space == effect.SpaceWorld:
	case inWorld || fall != effect.Number{}:
		e.GravitySpace = effect.GravityWorld
	default:
		space = m.toEmitter().after(space)
	}
	force := readAxes(n, "x", "y", "z", 0)
	if n.Get("randomizePerFrame").Bool() && slices.ContainsFunc(force[:], quantity.isRandom) {
		m.note(draft.Approximated, "Force over Lifetime: Randomize", "the force is the middle of its range, which its changes average out to")
		for i, q := range force {
			force[i] = quantity{q.at, q.at, q.corners}
		}
	}
	force = m.carry("Force over Lifetime", space, force)
	if slices.ContainsFunc(force[:], quantity.varies) {
		e.AccelerationOverLife = effect.Accelerations{X: force[0].term(), Y: force[1].term(), Z: force[2].term()}
	} else {
		e.Gravity = rangesOf(force)
	}
	e.Gravity.Y.Min += fall.Min
	e.Gravity.Y.Max += fall.Max
}

// inheritedVelocity gives the share of its emitter's velocity, or of its parent's, that a particle takes.
func (m *emitter) inheritedVelocity() effect.Number {
	const current = 1
	n := m.module("InheritVelocityModule")
	if n == nil {
		return readQuantity(m.initial().Get("inheritVelocity"), 0).number()
	}
	share := readQuantity(n.Get("m_Curve"), 0)
	if n.Get("m_Mode").Int() == current && !share.isZero() {
		m.note(draft.Approximated, "Inherit Velocity", "particles take the velocity at their birth, and not that of each moment")
	}
	return m.steady("Inherit Velocity", share)
}

// startVelocity gives that of the middle particle, along the emitter's axes.
func (m *emitter) startVelocity() vec {
	e := &m.to
	added := middleOf(e.Velocity)
	heading := unitY
	switch {
	case e.Shape.Direction == effect.DirectionFixed:
		heading = middleOf(e.Shape.Toward)
	case e.Shape.Type == effect.ShapeSphere || e.Shape.Type == effect.ShapeCircle || e.Shape.Type == effect.ShapeRing:
		heading = added.cross(unitY).unit(unitX)
	}
	return added.plus(heading.scaled(midpoint(e.Speed)))
}

func middleOf(v effect.Vector) vec { return vec{midpoint(v.X), midpoint(v.Y), midpoint(v.Z)} }

// meanPull gives the middle particle's acceleration at a share of its life, along the emitter's axes.
func (m *emitter) meanPull(t float64) vec {
	e := &m.to
	pull := middleOf(e.Gravity)
	for i, c := range [...]*curves.Curve{&e.AccelerationOverLife.X, &e.AccelerationOverLife.Y, &e.AccelerationOverLife.Z} {
		if !c.IsZero() {
			pull[i] += c.MixAt(t, 0.5)
		}
	}
	if e.Space == effect.SpaceWorld || e.GravitySpace == effect.GravityWorld {
		return m.axes.inverse().apply(pull)
	}
	return pull
}
