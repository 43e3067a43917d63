package engine

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/curvetable"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// gravity gives the option at the emitter's scale.
func (s *Simulation) gravity() Vec3 {
	return s.inPlane(s.options.Gravity.Scale(s.birthFrame().scale))
}

func (s *Simulation) setVector(x attribute, slot int, v Vec3) {
	s.store.setFloat(x, slot, v.X)
	s.store.setFloat(x+1, slot, v.Y)
	if s.options.Dimensions == 3 {
		s.store.setFloat(x+2, slot, v.Z)
	}
}

// move takes one block through a step.
func (s *Simulation) move(from, to int, dt float32) {
	store, o := &s.store, &s.options
	s.keepHeadings(from, to, substep{dt: dt})
	var room [blockSize / 64]uint64
	leaving := s.markLeavingPivot(&room, from, to)
	var life []float32
	if o.DragOverLife != nil || o.SpeedOverLife != nil || o.SpinOverLife != nil || o.VelocityOverLife.isSet() {
		// Midway through the step, where a straight curve has its mean.
		life = s.scratch.block(scratchLife, to-from)
		s.fillLife(life, from, float32(dt/2))
	}
	accelerations, damping := s.accelerations(from, to, substep{dt: dt}), s.damping(from, to, dt, life)
	gravity := s.gravity().axes()
	speeds := s.factors(o.SpeedOverLife, life)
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
		s.limitMove(slot, speeds.At(slot-from)*dt)
	}
	s.drift(from, life, dt)
	s.orbitBlock(from, to, dt, leaving)
	if !store.isZero(spin) {
		s.spinBlock(from, to, s.factors(o.SpinOverLife, life), dt)
	}
	if len(o.Colliders) > 0 {
		s.collideBlock(from, to, &accelerations, dt)
	}
}

// factors gives a curve's value at each life, until the next call.
func (s *Simulation) factors(curve *curves.Table, life []float32) kernel.Input {
	if curve == nil {
		return kernel.Input{Constant: 1}
	}
	values := s.scratch.block(scratchFactors, len(life))
	(*curvetable.Curve)(curve).Sample(values, life)
	return kernel.Input{Values: values}
}

// damping gives what drag multiplies each velocity by.
func (s *Simulation) damping(from, to int, dt float32, life []float32) kernel.Input {
	drags := s.store.input(drag, from, to)
	factors := s.factors(s.options.DragOverLife, life)
	air := s.options.AirDrag
	if drags.Values == nil && factors.Values == nil {
		return kernel.Input{Constant: exact.Exp(float32(-(drags.Constant + air) * dt))}
	}
	dampings := s.scratch.block(scratchDamping, to-from)
	kernel.Damping(dampings, drags, factors, air, dt)
	return kernel.Input{Values: dampings}
}

// pullAboutPivot adds the radial and tangential accelerations.
func (s *Simulation) pullAboutPivot(b *Block, from int) {
	for i := range b.Len() {
		origin, axis := s.pivot(from + i)
		out := b.Position(i).Sub(origin)
		strength := s.store.float(radialAcceleration, from+i)
		if s.restsOnPivot(from+i, origin) {
			out, strength = s.directionOffPivot(from+i), max(strength, 0)
		}
		radial := out.Unit().Scale(strength)
		b.Accelerate(i, radial.Add(axis.Cross(out).Unit().Scale(s.store.float(tangentialAcceleration, from+i))))
	}
}

func (s *Simulation) orbits(slot int) bool {
	return s.store.float(orbit, slot) != 0 || s.store.float(radialSpeed, slot) != 0
}

// orbitBlock turns positions about the pivot, and moves them in or out. Velocities stay as they are.
// leaving marks those that began the substep at rest on the pivot.
func (s *Simulation) orbitBlock(from, to int, dt float32, leaving kernel.Marks) {
	store := &s.store
	if !s.anyOrbits() {
		return
	}
	for slot := from; slot < to; slot++ {
		if !s.orbits(slot) {
			continue
		}
		if leaving.Has(slot - from) {
			way := s.directionOffPivot(slot).Scale(float32(store.float(radialSpeed, slot) * dt))
			s.setVector(positionX, slot, store.vector(positionX, slot).Add(way))
			continue
		}
		origin, axis := s.pivot(slot)
		out := s.turnedAbout(slot, store.vector(positionX, slot).Sub(origin), axis, float32(store.float(orbit, slot)*dt/exact.Turn))
		if distance := out.Length(); distance > 0 && exact.Finite(distance) {
			out = out.Scale(max(distance+float32(store.float(radialSpeed, slot)*dt), 0) / distance)
		}
		s.setVector(positionX, slot, origin.Add(out))
	}
}
