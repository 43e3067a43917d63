package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A substep is a move that took dt, and ended ago before the end of the step. It is the whole step,
// except in the first and the last of a particle's life.
type substep struct {
	dt  float32
	ago float64
}

// factorAt gives a curve's value at a share of a life, and 1 if there is no curve.
func factorAt(curve *curves.Table, life float32) float32 {
	if curve == nil {
		return 1
	}
	return curve.At(life)
}

// lifeIn gives the share of its life that a particle had reached midway through a substep.
func (ps *particles) lifeIn(slot int, last substep) float32 {
	return exact.Unit((ps.age(slot) - float32(last.ago) - float32(last.dt/2)) / ps.store.float(lifetime, slot))
}

// startOf gives the clock time at which a substep of this step began.
func (in *instance) startOf(part substep) float64 {
	if part == (substep{dt: float32(in.clock.dt)}) {
		return in.stepStart
	}
	return in.time() - part.ago - float64(part.dt)
}

// pullOn gives all of one particle's acceleration over a substep, at a share of its life.
func (m *integrator) pullOn(slot int, part substep, life float32) Vec3 {
	if m.particles.hasStateForces() {
		own := m.accelerations(slot, slot+1, part)
		return m.state.gravity().Add(m.state.inPlane(Vec3{own[0].At(0), own[1].At(0), own[2].At(0)}))
	}
	pull := m.state.gravity().Add(m.store.vector(accelerationX, slot))
	if m.state.emitter.AccelerationOverLife.isSet() {
		pull = pull.Add(m.state.pullAt(life))
	}
	return pull
}

// carry takes one particle through a part of a step.
func (m *integrator) carry(slot int, part substep) {
	store := m.store
	o := m.state.emitter
	dt := part.dt
	life := m.particles.lifeIn(slot, part)
	if m.state.far {
		m.floatOrigin(slot, slot+1)
		defer m.restoreOrigin(slot, slot+1)
	}
	m.keepHeadings(slot, slot+1, part)
	var room [blockSize / 64]uint64
	leaving := m.markLeavingPivot(&room, slot, slot+1)
	pull := m.pullOn(slot, part, life)
	if !store.alive(slot) {
		return // A field has killed it.
	}
	damping := exact.Exp(float32(-(float32(store.float(drag, slot)*max(factorAt(o.DragOverLife, life), 0)) + o.AirDrag) * dt))
	from, velocity := store.vector(positionX, slot), store.vector(velocityX, slot).Add(pull.Scale(dt)).Scale(damping)
	m.particles.setVector(velocityX, slot, velocity)
	m.particles.setVector(previousX, slot, from)
	m.particles.setVector(positionX, slot, from.Add(velocity.Scale(dt*factorAt(o.SpeedOverLife, life))))
	if o.MaxSpeed > 0 {
		m.limitMove(slot, dt*factorAt(o.SpeedOverLife, life))
	}
	m.drift(slot, []float32{life}, dt)
	m.orbitBlock(slot, slot+1, dt, leaving)
	turn := float32(store.float(spin, slot) * factorAt(o.SpinOverLife, life))
	store.setFloat(rotation, slot, store.float(rotation, slot)+float32(turn*dt))
	if len(o.Colliders) > 0 {
		m.collisions.measureSolids()
		m.collisions.collide(slot, pull, part)
	}
	m.markPaths(slot, slot+1, part)
}

// carryToEnd takes a particle whose life ran out within the last dt to the place where it did.
func (m *integrator) carryToEnd(slot int, dt float64) (time float64) {
	late := min(max(m.particles.exactAge(slot)-float64(m.store.float(lifetime, slot)), 0), dt)
	m.carry(slot, substep{float32(dt - late), late})
	return m.state.time() - late
}

// catchUp runs the part of a step that follows a birth.
func (m *integrator) catchUp(slot int, lead float64) {
	store := m.store
	m.particles.setAge(slot, float64(m.particles.age(slot))+lead)
	if m.particles.age(slot) >= store.float(lifetime, slot)*kernel.Nearly {
		time := m.carryToEnd(slot, lead)
		m.recorder.die(slot, time, store.vector(positionX, slot))
		return
	}
	born := store.vector(positionX, slot)
	m.carry(slot, substep{dt: float32(lead)})
	if !store.alive(slot) {
		return
	}
	m.particles.animate(slot, slot+1)
	// Interpolation spans the whole step, so its start lies behind the place of birth.
	m.particles.setVector(previousX, slot, store.vector(positionX, slot).lerp(born, float32(m.state.clock.dt/max(lead, m.state.clock.dt/1024))))
}

// recordDeaths tells what happened to those whose life ran out in this step, up to their deaths.
func (m *integrator) recordDeaths(dead kernel.Marks) {
	for slot := range dead.Each {
		if m.store.alive(slot) {
			time := m.carryToEnd(slot, m.state.clock.dt)
			m.recorder.die(slot, time, m.store.vector(positionX, slot))
		}
	}
}
