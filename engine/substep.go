package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A substep is a move that took dt, and ended ago before the end of the step. It is the whole step,
// except in the first and the last of a particle's life.
type substep struct {
	dt  float32
	ago float64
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

// dieOfAge takes a particle whose life ran out within the last dt to the place where it did, and kills it there.
func (m *integrator) dieOfAge(slot int, dt float64) {
	late := min(max(m.particles.exactAge(slot)-float64(m.store.float(lifetime, slot)), 0), dt)
	m.movePartway(slot, substep{float32(dt - late), late})
	next := len(m.recorder.events)
	m.recorder.die(slot, m.state.time()-late, m.store.vector(positionX, slot))
	if next < len(m.recorder.events) && m.state.emitter.Arrival.isSet() {
		m.particles.arrive(&m.recorder.events[next], slot)
	}
}

// catchUp runs the part of a step that follows a birth.
func (m *integrator) catchUp(slot int, lead float64) {
	store := m.store
	m.particles.setAge(slot, float64(m.particles.age(slot))+lead)
	if m.particles.age(slot) >= store.float(lifetime, slot)*kernel.Nearly {
		m.dieOfAge(slot, lead)
		return
	}
	born := store.vector(positionX, slot)
	m.movePartway(slot, substep{dt: float32(lead)})
	if !store.alive(slot) {
		return
	}
	// Interpolation spans the whole step, so its start lies behind the place of birth.
	m.particles.setVector(previousX, slot, store.vector(positionX, slot).lerp(born, float32(m.state.clock.dt/max(lead, m.state.clock.dt/1024))))
}

// recordDeaths tells what happened to those whose life ran out in this step, up to their deaths.
func (m *integrator) recordDeaths(dead kernel.Marks) {
	for slot := range dead.Each {
		if m.store.alive(slot) {
			m.dieOfAge(slot, m.state.clock.dt)
		}
	}
}
