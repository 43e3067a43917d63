package engine

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// create adds count of some births, from the index-th on, with the options' defaults. There must be
// room for them. It gives the slot of the first.
func (s *Simulation) create(b *births, index int64, count int) (from int) {
	store, o := &s.store, &s.options
	from = store.extend(count, o.Capacity)
	to := from + count
	serials := store.own(serial)[from:to]
	for i := range serials {
		serials[i] = uint32(s.spawned) + uint32(i)
	}
	s.spawned += uint64(count)
	fill(store.floats(bornHigh)[from:to], s.now.High)
	fill(store.floats(bornLow)[from:to], s.now.Low)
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
		s.limitSpeed(slot)
	}
	s.startAnimation(from)
	s.rememberSlots(from, to)
	return from
}

// lifetimeNow gives the Lifetime of those born in this step.
func (s *Simulation) lifetimeNow() Range {
	o := &s.options
	if o.LifetimeOverTime.IsZero() || o.Lifetime.low == infinity {
		return o.Lifetime
	}
	// Ages are divided by the lifetime, so it stays above 0.
	const leastShare = 1e-6
	return o.Lifetime.times(max(clampOption(float32(o.LifetimeOverTime.At(o.progressAt(s.timeline.time)))), leastShare))
}

// samplePulls gives the particles from a slot on their own accelerations, orbits and radial speeds.
func (s *Simulation) samplePulls(from int) {
	store := &s.store
	o := &s.options
	unit := s.birthFrame().scale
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
func (s *Simulation) sample(a attribute, from int, r Range, c choice) {
	store := &s.store
	if !r.varies() {
		store.fillBits(a, from, store.length, math.Float32bits(r.low+0))
		return
	}
	values := store.floats(a)[from:]
	if s.rng.source == nil {
		kernel.Draw(values, store.own(serial)[from:], s.rng.keys[c], r.low, r.high)
		return
	}
	for i, serial := range store.own(serial)[from:] {
		values[i] = r.at(s.rng.uniform(c, serial))
	}
}

// pace adds to a newborn's rate of change what takes it from a start to an end of its own in its lifetime.
func (s *Simulation) pace(rate attribute, slot int, start float32, ends Range, c choice) {
	const briefest = 1e-6
	end := s.rng.pick(ends, c, s.store.bits(serial, slot))
	s.store.floats(rate)[slot] += (end - start) / max(s.store.float(lifetime, slot), briefest)
}

// A spawnFrame is the emitter as a newborn finds it, in simulation space.
type spawnFrame struct {
	frame
	stretch Vec3
	// velocity is what there is to inherit.
	velocity Vec3
}

func (s *Simulation) spawnFrame(parent *Parent) spawnFrame {
	c := spawnFrame{frame: *s.birthFrame(), stretch: noStretch}
	world := s.options.Space == SpaceWorld
	if world {
		c.stretch = s.posed.stretch
		c.velocity = s.emitterVelocity
	}
	if parent != nil && parent.Places {
		// The emitter's own position becomes an offset from the parent.
		c.origin = parent.Position.Add(s.placed.Position.Sub(s.transform.Position))
		if !world {
			c.origin = s.posed.unstretched(s.world.pointBack(c.origin))
		}
	}
	return c
}

// place sets the position and velocity of the particles from a slot on.
func (s *Simulation) place(b *births, index int64, from int) {
	store := &s.store
	o := &s.options
	c := s.spawnFrame(b.parent)
	var positions, velocities [3][]float32
	for axis := range attribute(o.Dimensions) {
		positions[axis], velocities[axis] = store.floats(positionX + axis)[from:], store.floats(velocityX + axis)[from:]
	}
	s.setPivots(from, b.parent, c.origin)
	if b.opensLap && o.InheritVelocity.set && o.Space == SpaceWorld {
		if s.keyed {
			c.velocity = s.velocityAhead()
		}
		if s.clock.dt == 0 {
			s.awaitingVelocity = s.spawned
		}
	}
	flat := o.Dimensions == 2
	travels := b.timed && b.parent == nil && o.Space == SpaceWorld && s.clock.dt > 0 && s.moved()
	plain := !travels && c.axes == unturned && c.scale == 1 && c.stretch == noStretch
	serials := store.own(serial)[from:]
	if len(serials) >= fewBirths && !flat && !travels && c.stretch == noStretch && o.Shape.hasKernel() &&
		b.parent == nil && !o.InheritVelocity.set && !o.EndRadius.set && s.ribbon == nil && s.rng.source == nil {
		s.placeColumns(&c, from)
		serials = nil
	}
	for i, serial := range serials {
		position, direction := o.Shape.sample(&s.rng, serial, flat, b.spot(&o.Shape, index+int64(i)))
		velocity := direction.Scale(s.rng.pick(o.Speed, chooseSpeed, serial)).Add(s.rng.pickAxes(&o.Velocity, chooseVelocityX, serial))
		landed := true
		if travels {
			time, way := s.Time()-s.lead(b, index+int64(i)), b.way
			if way == nil {
				way = s.segmentAt(time)
			}
			c.frame = s.placedAt(way, time).frame()
			landed = way == &s.segments[len(s.segments)-1] && (way.jump == Vec3{} || time >= way.jumpTime-instant)
		}
		if s.ribbon != nil {
			s.addRibbonPoint(from+i, &c.frame, landed)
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
			velocity = velocity.Add(c.velocity.Scale(s.rng.pick(o.InheritVelocity, chooseInheritance, serial)))
		}
		if b.parent != nil {
			velocity = velocity.Add(s.fromWorld(b.parent.Velocity).Scale(s.rng.pick(b.parent.VelocityShare, chooseParentsVelocity, serial)))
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
func (s *Simulation) fromWorld(v Vec3) Vec3 {
	if s.options.Space == SpaceLocal {
		return s.world.vectorBack(v).over(s.pushStretch())
	}
	return v
}

// lead gives how long ago the index-th of some births fell.
func (s *Simulation) lead(b *births, index int64) float64 {
	if lead := s.Time() - (b.first + float64(float64(index)*b.gap)); b.timed && lead > instant {
		return min(lead, s.clock.dt)
	}
	return 0
}

// finishBirths finishes newborns that have been through their inits: it tells of them, and with
// SmoothEmission takes each from its own moment to the end of the step.
func (s *Simulation) finishBirths(b *births, index int64, from, to int) {
	o := &s.options
	s.clampNewborns(from, to)
	if !o.SmoothEmission && o.Record&EventBirth == 0 {
		return
	}
	for slot := from; slot < to; slot++ {
		lead := 0.0
		if o.SmoothEmission {
			lead = s.lead(b, index+int64(slot-from))
		}
		if o.Record&EventBirth != 0 {
			s.record(Event{Kind: EventBirth, Time: s.Time() - lead}, slot, s.store.vector(positionX, slot))
		}
		if lead > 0 {
			s.catchUp(slot, lead)
		}
	}
	if o.SmoothEmission {
		s.clampNewborns(from, to)
	}
}
