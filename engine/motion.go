package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/curvetable"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// An integrator moves particles. It has its own scratch space and writes only the slots that it is
// given, so each worker has one.
type integrator struct {
	state      *instance
	store      *store
	particles  *particles
	recorder   *recorder
	collisions collisionSolver
	scratch    scratch
	// blocks are what fields see: in simulation space, and in a field's own frame.
	blocks *[2]Block
}

func newIntegrator(p *particles, r *recorder) integrator {
	return integrator{
		state: p.state, store: p.store, particles: p, recorder: r,
		collisions: collisionSolver{state: p.state, store: p.store, particles: p, recorder: r},
	}
}

// gravity gives the option at the emitter's scale.
func (in *instance) gravity() Vec3 {
	return in.inPlane(in.emitter.Gravity.Scale(in.birthFrame().scale))
}

func (ps *particles) setVector(x attribute, slot int, v Vec3) {
	ps.store.setFloat(x, slot, v.X)
	ps.store.setFloat(x+1, slot, v.Y)
	if ps.state.emitter.Dimensions == 3 {
		ps.store.setFloat(x+2, slot, v.Z)
	}
}

// move takes one block through a step.
func (m *integrator) move(from, to int, dt float32) {
	store, o := m.store, m.state.emitter
	m.keepHeadings(from, to, substep{dt: dt})
	var room [blockSize / 64]uint64
	leaving := m.markLeavingPivot(&room, from, to)
	var life []float32
	if o.DragOverLife != nil || o.SpeedOverLife != nil || o.SpinOverLife != nil || o.VelocityOverLife.isSet() {
		// Midway through the step, where a straight curve has its mean.
		life = m.scratch.block(scratchLife, to-from)
		m.particles.fillLife(life, from, float32(dt/2))
	}
	accelerations, damping := m.accelerations(from, to, substep{dt: dt}), m.damping(from, to, dt, life)
	gravity := m.state.gravity().axes()
	speeds := m.factors(o.SpeedOverLife, life)
	for axis := range attribute(o.Dimensions) {
		position := store.floats(positionX + axis)[from:to]
		previous := store.floats(previousX + axis)[from:to]
		velocity := store.floats(velocityX + axis)[from:to]
		kernel.Move(position, previous, velocity, accelerations[axis], damping, gravity[axis], dt)
		for i, factor := range speeds.Values {
			position[i] = previous[i] + float32(velocity[i]*factor*dt)
		}
	}
	for slot := from; o.MaxSpeed > 0 && slot < to; slot++ {
		m.limitMove(slot, speeds.At(slot-from)*dt)
	}
	m.drift(from, life, dt)
	m.orbitBlock(from, to, dt, leaving)
	if !store.isZero(spin) {
		m.spinBlock(from, to, m.factors(o.SpinOverLife, life), dt)
	}
	if len(o.Colliders) > 0 {
		m.collisions.measureSolids()
		m.collisions.collideBlock(from, to, &accelerations, dt, &m.scratch)
	}
}

// factors gives a curve's value at each life, until the next call.
func (m *integrator) factors(curve *curves.Table, life []float32) kernel.Input {
	if curve == nil {
		return kernel.Input{Constant: 1}
	}
	values := m.scratch.block(scratchFactors, len(life))
	(*curvetable.Curve)(curve).Sample(values, life)
	return kernel.Input{Values: values}
}

// damping gives what drag multiplies each velocity by.
func (m *integrator) damping(from, to int, dt float32, life []float32) kernel.Input {
	drags := m.store.input(drag, from, to)
	factors := m.factors(m.state.emitter.DragOverLife, life)
	air := m.state.emitter.AirDrag
	if drags.Values == nil && factors.Values == nil {
		return kernel.Input{Constant: exact.Exp(float32(-(drags.Constant + air) * dt))}
	}
	dampings := m.scratch.block(scratchDamping, to-from)
	kernel.Damping(dampings, drags, factors, air, dt)
	return kernel.Input{Values: dampings}
}

// pullAboutPivot adds the radial and tangential accelerations.
func (m *integrator) pullAboutPivot(b *Block, from int) {
	for i := range b.Len() {
		origin, axis := m.particles.pivot(from + i)
		out := b.Position(i).Sub(origin)
		strength := m.store.float(radialAcceleration, from+i)
		if m.particles.restsOnPivot(from+i, origin) {
			out, strength = m.particles.directionOffPivot(from+i), max(strength, 0)
		}
		radial := out.Unit().Scale(strength)
		b.Accelerate(i, radial.Add(axis.Cross(out).Unit().Scale(m.store.float(tangentialAcceleration, from+i))))
	}
}

func (ps *particles) orbits(slot int) bool {
	return ps.store.float(orbit, slot) != 0 || ps.store.float(radialSpeed, slot) != 0
}

// orbitBlock turns positions about the pivot, and moves them in or out. Velocities stay as they are.
// leaving marks those that began the substep at rest on the pivot.
func (m *integrator) orbitBlock(from, to int, dt float32, leaving kernel.Marks) {
	store := m.store
	if !m.particles.anyOrbits() {
		return
	}
	for slot := from; slot < to; slot++ {
		if !m.particles.orbits(slot) {
			continue
		}
		if leaving.Has(slot - from) {
			way := m.particles.directionOffPivot(slot).Scale(float32(store.float(radialSpeed, slot) * dt))
			m.particles.setVector(positionX, slot, store.vector(positionX, slot).Add(way))
			continue
		}
		origin, axis := m.particles.pivot(slot)
		out := m.particles.turnedAbout(slot, store.vector(positionX, slot).Sub(origin), axis, float32(store.float(orbit, slot)*dt/exact.Turn))
		if distance := out.Length(); distance > 0 && exact.Finite(distance) {
			out = out.Scale(max(distance+float32(store.float(radialSpeed, slot)*dt), 0) / distance)
		}
		m.particles.setVector(positionX, slot, origin.Add(out))
	}
}
