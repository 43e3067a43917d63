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
func (s *Simulation) lifeIn(slot int, last substep) float32 {
	return exact.Unit((s.age(slot) - float32(last.ago) - float32(last.dt/2)) / s.store.float(lifetime, slot))
}

// startOf gives the clock time at which a substep of this step began.
func (s *Simulation) startOf(part substep) float64 {
	if part == (substep{dt: float32(s.clock.dt)}) {
		return s.stepStart
	}
	return s.Time() - part.ago - float64(part.dt)
}

// pullOn gives all of one particle's acceleration over a substep, at a share of its life.
func (s *Simulation) pullOn(slot int, part substep, life float32) Vec3 {
	if s.hasStateForces() {
		own := s.accelerations(slot, slot+1, part)
		return s.gravity().Add(s.inPlane(Vec3{own[0].At(0), own[1].At(0), own[2].At(0)}))
	}
	pull := s.gravity().Add(s.store.vector(accelerationX, slot))
	if s.options.AccelerationOverLife.isSet() {
		pull = pull.Add(s.pullAt(life))
	}
	return pull
}

// carry takes one particle through a part of a step.
func (s *Simulation) carry(slot int, part substep) {
	store := &s.store
	o := &s.options
	dt := part.dt
	life := s.lifeIn(slot, part)
	if s.far {
		s.floatOrigin(slot, slot+1)
		defer s.restoreOrigin(slot, slot+1)
	}
	s.keepHeadings(slot, slot+1, part)
	var room [blockSize / 64]uint64
	leaving := s.markLeavingPivot(&room, slot, slot+1)
	pull := s.pullOn(slot, part, life)
	if !store.alive(slot) {
		return // A field has killed it.
	}
	damping := exact.Exp(float32(-(float32(store.float(drag, slot)*max(factorAt(o.DragOverLife, life), 0)) + o.AirDrag) * dt))
	from, velocity := store.vector(positionX, slot), store.vector(velocityX, slot).Add(pull.Scale(dt)).Scale(damping)
	s.setVector(velocityX, slot, velocity)
	s.setVector(previousX, slot, from)
	s.setVector(positionX, slot, from.Add(velocity.Scale(dt*factorAt(o.SpeedOverLife, life))))
	if o.MaxSpeed > 0 {
		s.limitMove(slot, dt*factorAt(o.SpeedOverLife, life))
	}
	s.drift(slot, []float32{life}, dt)
	s.orbitBlock(slot, slot+1, dt, leaving)
	turn := float32(store.float(spin, slot) * factorAt(o.SpinOverLife, life))
	store.setFloat(rotation, slot, store.float(rotation, slot)+float32(turn*dt))
	if len(o.Colliders) > 0 {
		s.collide(slot, pull, part)
	}
	s.markPaths(slot, slot+1, part)
}

// carryToEnd takes a particle whose life ran out within the last dt to the place where it did.
func (s *Simulation) carryToEnd(slot int, dt float64) (time float64) {
	late := min(max(s.exactAge(slot)-float64(s.store.float(lifetime, slot)), 0), dt)
	s.carry(slot, substep{float32(dt - late), late})
	return s.Time() - late
}

// catchUp runs the part of a step that follows a birth.
func (s *Simulation) catchUp(slot int, lead float64) {
	store := &s.store
	s.setAge(slot, float64(s.age(slot))+lead)
	if s.age(slot) >= store.float(lifetime, slot)*kernel.Nearly {
		time := s.carryToEnd(slot, lead)
		s.die(slot, time, store.vector(positionX, slot))
		return
	}
	born := store.vector(positionX, slot)
	s.carry(slot, substep{dt: float32(lead)})
	if !store.alive(slot) {
		return
	}
	s.animate(slot, slot+1)
	// Interpolation spans the whole step, so its start lies behind the place of birth.
	s.setVector(previousX, slot, store.vector(positionX, slot).lerp(born, float32(s.clock.dt/max(lead, s.clock.dt/1024))))
}

// recordDeaths tells what happened to those whose life ran out in this step, up to their deaths.
func (s *Simulation) recordDeaths(dead kernel.Marks) {
	for slot := range dead.Each {
		if s.store.alive(slot) {
			time := s.carryToEnd(slot, s.clock.dt)
			s.die(slot, time, s.store.vector(positionX, slot))
		}
	}
}
