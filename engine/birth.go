package engine

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// create adds count of some births, from the index-th on, with the options' defaults. There must be
// room for them. It gives the slot of the first.
func (s *spawner) create(b *births, index int64, count int) (from int) {
	store, o := s.store, s.state.emitter
	from = store.extend(count, o.Capacity)
	to := from + count
	serials := store.own(serial)[from:to]
	for i := range serials {
		serials[i] = uint32(s.store.spawned) + uint32(i)
	}
	s.store.spawned += uint64(count)
	fill(store.floats(bornHigh)[from:to], s.state.now.High)
	fill(store.floats(bornLow)[from:to], s.state.now.Low)
	for _, a := range [...]attribute{travelled, travelledBase, headingX, headingY, headingZ, residualX, residualY, residualZ, residualRotation} {
		store.fillBits(a, from, to, 0)
	}

	store.fillBits(weight, from, to, math.Float32bits(cmp.Or(b.weight, 1)))
	s.sample(lifetime, from, s.lifetimeNow(), chooseLifetime)
	s.sample(drag, from, o.Drag, chooseDrag)
	s.sample(rotation, from, o.Rotation, chooseRotation)
	s.sample(spin, from, o.AngularVelocity, chooseSpin)
	s.sample(opacity, from, o.Opacity, chooseOpacity)
	for slot := from; o.EndRotation.set && slot < to; slot++ {
		s.pace(spin, slot, store.float(rotation, slot), o.EndRotation, chooseEndRotation)
	}
	s.samplePulls(from)
	s.sampleAppearance(from, b.parent)
	s.place(b, index, from)
	for slot := from; o.MaxSpeed > 0 && slot < to; slot++ {
		s.particles.limitSpeed(slot)
	}
	s.startAnimation(from)
	s.particles.rememberSlots(from, to)
	return from
}

// lifetimeNow gives the Lifetime of those born in this step.
func (s *spawner) lifetimeNow() Range {
	o := s.state.emitter
	if o.LifetimeOverTime.IsZero() || o.Lifetime.low == infinity {
		return o.Lifetime
	}
	// Ages are divided by the lifetime, so it stays above 0.
	const leastShare = 1e-6
	return o.Lifetime.times(max(clampOption(float32(o.LifetimeOverTime.At(o.progressAt(s.state.timeline.time)))), leastShare))
}

// samplePulls gives the particles from a slot on their own accelerations, orbits and radial speeds.
func (s *spawner) samplePulls(from int) {
	store := s.store
	o := s.state.emitter
	unit := s.state.birthFrame().scale
	for axis := range attribute(o.Dimensions) {
		if a := accelerationX + axis; o.Acceleration[axis].set || !store.isZero(a) {
			s.sample(a, from, o.Acceleration[axis].times(unit), chooseAccelerationX+choice(axis))
		}
	}
	if o.RadialAcceleration.set || o.TangentialAcceleration.set || !store.isZero(radialAcceleration) || !store.isZero(tangentialAcceleration) {
		s.sample(radialAcceleration, from, o.RadialAcceleration.times(unit), chooseRadialAcceleration)
		s.sample(tangentialAcceleration, from, o.TangentialAcceleration.times(unit), chooseTangentialAcceleration)
	}
	if o.Thrust.set || !store.isZero(thrust) {
		s.sample(thrust, from, o.Thrust.times(unit), chooseThrust)
	}
	if o.Orbit.set || o.RadialSpeed.set || o.EndRadius.set || !store.isZero(orbit) || !store.isZero(radialSpeed) {
		s.sample(orbit, from, o.Orbit, chooseOrbit)
		s.sample(radialSpeed, from, o.RadialSpeed.times(unit), chooseRadialSpeed)
	}
}

// sample gives each particle from a slot on its own value out of a range.
func (s *spawner) sample(a attribute, from int, r Range, c choice) {
	store := s.store
	if !r.varies() {
		store.fillBits(a, from, store.length, math.Float32bits(r.low+0))
		return
	}
	values := store.floats(a)[from:]
	if s.state.rng.source == nil {
		kernel.Draw(values, store.own(serial)[from:], s.state.rng.keys[c], r.low, r.high)
		return
	}
	for i, serial := range store.own(serial)[from:] {
		values[i] = r.at(s.state.rng.uniform(c, serial))
	}
}

// pace adds to a newborn's rate of change what takes it from a start to an end of its own in its lifetime.
func (s *spawner) pace(rate attribute, slot int, start float32, ends Range, c choice) {
	const briefest = 1e-6
	end := s.state.rng.pick(ends, c, s.store.bits(serial, slot))
	s.store.floats(rate)[slot] += (end - start) / max(s.store.float(lifetime, slot), briefest)
}

// A spawnFrame is the emitter as a newborn finds it, in simulation space.
type spawnFrame struct {
	frame
	stretch Vec3
	// velocity is what there is to inherit.
	velocity Vec3
}

func (in *instance) spawnFrame(parent *Parent) spawnFrame {
	c := spawnFrame{frame: *in.birthFrame(), stretch: noStretch}
	world := in.emitter.Space == SpaceWorld
	if world {
		c.stretch = in.posed.stretch
		c.velocity = in.emitterVelocity
	}
	if parent != nil && parent.Places {
		// The emitter's own position becomes an offset from the parent.
		c.origin = parent.Position.Add(in.placed.Position.Sub(in.transform.Position))
		if !world {
			c.origin = in.posed.unstretched(in.world.pointBack(c.origin))
		}
	}
	return c
}

// place sets the position and velocity of the particles from a slot on.
func (s *spawner) place(b *births, index int64, from int) {
	store := s.store
	o := s.state.emitter
	c := s.state.spawnFrame(b.parent)
	var positions, velocities [3][]float32
	for axis := range attribute(o.Dimensions) {
		positions[axis], velocities[axis] = store.floats(positionX + axis)[from:], store.floats(velocityX + axis)[from:]
	}
	s.setPivots(from, b.parent, c.origin)
	if b.opensLap && o.InheritVelocity.set && o.Space == SpaceWorld {
		if s.state.emitter.keyed {
			c.velocity = s.state.velocityAhead()
		}
		if s.state.clock.dt == 0 {
			s.awaitingVelocity = s.store.spawned
		}
	}
	flat := o.Dimensions == 2
	travels := b.timed && b.parent == nil && o.Space == SpaceWorld && s.state.clock.dt > 0 && s.state.moved()
	plain := !travels && c.axes == unturned && c.scale == 1 && c.stretch == noStretch
	serials := store.own(serial)[from:]
	if len(serials) >= fewBirths && !flat && !travels && c.stretch == noStretch && o.Shape.hasKernel() &&
		b.parent == nil && !o.InheritVelocity.set && !o.EndRadius.set && s.bands.ribbon == nil && s.state.rng.source == nil {
		s.placeColumns(&c, from)
		serials = nil
	}
	for i, serial := range serials {
		position, direction := o.Shape.sample(&s.state.rng, serial, flat, b.spot(&o.Shape, index+int64(i)))
		velocity := direction.Scale(s.state.rng.pick(o.Speed, chooseSpeed, serial)).Add(s.state.rng.pickAxes(&o.Velocity, chooseVelocityX, serial))
		landed := true
		if travels {
			time, way := s.state.time()-s.lead(b, index+int64(i)), b.way
			if way == nil {
				way = s.state.segmentAt(time)
			}
			c.frame = s.state.placedAt(way, time).frame()
			landed = way == &s.state.segments[len(s.state.segments)-1] && (way.jump == Vec3{} || time >= way.jumpTime-instant)
		}
		if s.bands.ribbon != nil {
			s.bands.addRibbonPoint(from+i, &c.frame, landed)
		}
		if o.Aligned && flat {
			s.align(from+i, c.vector(direction))
		}
		if !plain {
			position, velocity = c.vector(position.times(c.stretch)), c.vector(velocity)
		}
		if o.EndRadius.set {
			s.pace(radialSpeed, from+i, position.Length(), o.EndRadius.times(c.scale), chooseEndRadius)
		}
		position = position.Add(c.origin)
		if o.InheritVelocity.set {
			velocity = velocity.Add(c.velocity.Scale(s.state.rng.pick(o.InheritVelocity, chooseInheritance, serial)))
		}
		if b.parent != nil {
			velocity = velocity.Add(s.state.fromWorld(b.parent.Velocity).Scale(s.state.rng.pick(b.parent.VelocityShare, chooseParentsVelocity, serial)))
		}
		positions[0][i], positions[1][i], velocities[0][i], velocities[1][i] = position.X, position.Y, velocity.X, velocity.Y
		if !flat {
			positions[2][i], velocities[2][i] = position.Z, velocity.Z
		}
	}
	for axis := range attribute(o.Dimensions) {
		store.copySlots(previousX+axis, positionX+axis, from, store.length)
	}
}

// fromWorld maps a velocity into simulation space.
func (in *instance) fromWorld(v Vec3) Vec3 {
	if in.emitter.Space == SpaceLocal {
		return in.world.vectorBack(v).over(in.pushStretch())
	}
	return v
}

// lead gives how long ago the index-th of some births fell.
func (s *spawner) lead(b *births, index int64) float64 {
	if lead := s.state.time() - (b.first + float64(float64(index)*b.gap)); b.timed && lead > instant {
		return min(lead, s.state.clock.dt)
	}
	return 0
}

// finishBirths finishes newborns that have been through their inits: it tells of them, and with
// SmoothEmission takes each from its own moment to the end of the step.
func (s *spawner) finishBirths(b *births, index int64, from, to int) {
	o := s.state.emitter
	s.particles.clampNewborns(from, to)
	if !o.SmoothEmission && o.Record&EventBirth == 0 {
		return
	}
	for slot := from; slot < to; slot++ {
		lead := 0.0
		if o.SmoothEmission {
			lead = s.lead(b, index+int64(slot-from))
		}
		if o.Record&EventBirth != 0 {
			s.recorder.record(Event{Kind: EventBirth, Time: s.state.time() - lead}, slot, s.store.vector(positionX, slot))
		}
		if lead > 0 {
			s.integrator.catchUp(slot, lead)
		}
	}
	if o.SmoothEmission {
		s.particles.clampNewborns(from, to)
	}
}
