package engine

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// create adds count of some births, from the index-th on, with the options' defaults. There must be
// room for them. It gives the slot of the first.
func (s *spawner) create(b *births, index int64, count int) (from int) {
	store := s.store
	o := s.state.emitter
	from = store.extend(count, o.Capacity)
	s.state.rng.keepKeysFor(store.room)
	to := from + count
	store.number(from, s.state.now)
	s.sim.ahead.fetchColumns(fewColumns)
	table := o.behaviours
	for a := range ((table.startAtZero | vectorAttributes(residualX, 3)) & store.nonzero).each {
		store.fillBits(a, from, to, 0)
	}

	store.fillBits(weight, from, to, math.Float32bits(cmp.Or(b.weight, 1)))
	s.sample(lifetime, from, s.lifetimeNow(b.parent), chooseLifetime)
	// The parent is copied, or every caller's would have to live on the heap.
	var parent *Parent
	if b.parent != nil {
		parent = &s.sim.workspace().parent
		*parent = *b.parent
	}
	if s.state.attached != nil {
		s.adopt(from, parent, index)
	} else if store.nonzero&vectorAttributes(turnX, 4) != 0 {
		store.forgetAxes(from)
	}
	s.spawnBehaviours(from, parent)
	s.sim.ahead.fetchColumns(fewColumns)
	s.place(b, index, from)
	for each := range table.each(table.placing) {
		each.placed(s, from)
	}
	s.particles.rememberNewborns(from)
	return from
}

// number gives the particles from a slot on their serials and their time of birth.
func (s *store) number(from int, now kernel.Moment) {
	s.ownAll(1<<serial | 1<<bornHigh | 1<<bornLow)
	serials, high, low := s.header(serial), s.header(bornHigh), s.header(bornLow)
	for slot := from; slot < s.length; slot++ {
		serials.put(slot, uint32(s.spawned))
		high.put(slot, math.Float32bits(now.High))
		low.put(slot, math.Float32bits(now.Low))
		s.spawned++
	}
}

// lifetimeNow gives the Lifetime of those born in this step.
func (s *spawner) lifetimeNow(parent *Parent) Range {
	o := s.state.emitter
	if o.LifetimeOverTime.IsZero() || o.Lifetime.low == infinity {
		return o.Lifetime
	}
	// Ages are divided by the lifetime, so it stays above 0.
	const leastShare = 1e-6
	time, lap := s.playingTime(parent)
	share := s.state.rng.overTime(&o.LifetimeOverTime, mixLifetime, lap, o.progressAt(time))
	return o.Lifetime.times(max(clampOption(float32(share)), leastShare))
}

// playingTime gives the effect time and the lap of those born in this step.
func (s *spawner) playingTime(parent *Parent) (time float64, lap uint32) {
	if parent != nil && parent.frame != nil && parent.frame.ownTime {
		return parent.frame.time, parent.frame.lap
	}
	return s.state.timeline.time, s.state.lapPose.lap
}

// sample gives each particle from a slot on its own value out of a range.
func (s *spawner) sample(a attribute, from int, r Range, c choice) {
	store := s.store
	if !r.varies() {
		store.fillBits(a, from, store.length, math.Float32bits(r.low+0))
		return
	}
	values := store.floats(a)[from:]
	if s.state.rng.source == nil && len(values) >= fewBirths {
		kernel.Draw(values, store.own(serial)[from:], s.state.rng.key(c), r.low, r.high)
		return
	}
	for i := range values {
		values[i] = r.at(s.state.rng.uniform(c, store.bits(serial, from+i)))
	}
}

// sampleScaled is sample for a length, which grows with the emitter's scale. It costs nothing while
// the range is unset and no particle has a value.
func (s *spawner) sampleScaled(a attribute, from int, r Range, c choice) {
	if r.set || !s.store.isZero(a) {
		s.sample(a, from, r.times(s.state.birthFrame().scale), c)
	}
}

// aimRate adds to a newborn's rate of change what takes it from a start to an end of its own in its lifetime.
func (s *spawner) aimRate(rate attribute, slot int, start float32, ends Range, c choice) {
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
	if parent != nil && parent.frame != nil {
		return parent.frame.spawnFrame
	}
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

// A newborn is one particle as it is being placed. Its vectors are in simulation space, but for direction.
type newborn struct {
	slot   int
	serial uint32
	// time is the effect time of its playing.
	time float64
	// opensLap is set if it is born at the first instant of a lap.
	opensLap bool
	// first is set for the first of those that are placed together.
	first   bool
	emitter spawnFrame
	// afterJump is set unless it was born before a jump of the emitter in this step.
	afterJump bool
	// direction is the shape's, in the emitter's frame, and offset is the position from the emitter's origin.
	direction, offset, velocity Vec3
}

// place sets the position and velocity of the particles from a slot on.
func (s *spawner) place(b *births, index int64, from int) {
	store := s.store
	o := s.state.emitter
	launching := s.particles.active(o.behaviours.launching)
	travels := b.timed && b.parent == nil && o.Space == SpaceWorld && s.state.clock.dt > 0 && s.state.moved()
	if store.length-from < fewBirths && launching == 0 && !travels && b.parent == nil && store.owned&o.moving == o.moving {
		s.placeFew(b, index, from)
		return
	}
	emitter := &s.sim.workspace().newborn.emitter
	*emitter = s.state.spawnFrame(b.parent)
	byColumns := store.length-from >= fewBirths && launching == 0 && !travels && (b.parent == nil || b.parent.isPlain()) && s.hasKernel(emitter)
	switch frames := b.parent.ownFrames(store.length - from); {
	case byColumns && frames == nil:
		s.placeColumns(emitter, from)
	case byColumns && !o.posesEachPlaying:
		s.placeOnFrames(frames, from)
	default:
		s.placeEach(b, index, from, launching, travels)
	}
	for axis := range attribute(o.Dimensions) {
		store.copySlots(previousX+axis, positionX+axis, from, store.length)
	}
}

// placeFew is placeEach for the commonest births: the one or two that a rate gives a small emitter in a step.
// They have no parent, all start from one place, and find their columns made. It needs no workspace.
func (s *spawner) placeFew(b *births, index int64, from int) {
	store := s.store
	in := s.state
	o := in.emitter
	c := in.birthFrame()
	for slot := from; slot < store.length; slot++ {
		serial := store.bits(serial, slot)
		offset, direction := o.Shape.sample(&in.rng, serial, o.Dimensions == 2, b.spot(&o.Shape, index+int64(slot-from)))
		velocity := direction.Scale(in.rng.pick(o.Speed, chooseSpeed, serial)).Add(in.rng.pickAxes(&o.Velocity, chooseVelocityX, serial))
		if o.Space == SpaceWorld && !in.onlyMoves {
			offset = c.vector(offset.times(in.posed.stretch))
			velocity = c.vector(velocity)
		}
		position := offset.Add(c.origin)
		store.putMotion(0, slot, position.X, velocity.X)
		store.putMotion(1, slot, position.Y, velocity.Y)
		if o.Dimensions == 3 {
			store.putMotion(2, slot, position.Z, velocity.Z)
		}
	}
}

// putMotion starts a particle along one axis, whose columns have values.
func (s *store) putMotion(axis attribute, slot int, position, velocity float32) {
	s.header(positionX+axis).put(slot, math.Float32bits(position))
	s.header(previousX+axis).put(slot, math.Float32bits(position))
	s.header(velocityX+axis).put(slot, math.Float32bits(velocity))
}

// placeEach places newborns one by one. If the emitter travels, each starts where it was at that one's moment.
func (s *spawner) placeEach(b *births, index int64, from int, launching behaviourSet, travels bool) {
	store := s.store
	in := s.state
	o := s.state.emitter
	l := &s.sim.workspace().newborn
	c := &l.emitter
	var positions, velocities [3][]float32
	for axis := range attribute(o.Dimensions) {
		positions[axis] = store.floats(positionX + axis)[from:]
		velocities[axis] = store.floats(velocityX + axis)[from:]
	}
	flat := o.Dimensions == 2
	frames := b.parent.ownFrames(store.length - from)
	plain := !travels && frames == nil && c.axes == unturned && c.scale == 1 && c.stretch == noStretch
	l.time, _ = s.playingTime(b.parent)
	l.opensLap = b.opensLap
	l.afterJump = true
	for i, serial := range store.own(serial)[from:] {
		offset, direction := o.Shape.sample(&in.rng, serial, flat, b.spot(&o.Shape, index+int64(i)))
		velocity := direction.Scale(in.rng.pick(o.Speed, chooseSpeed, serial)).Add(in.rng.pickAxes(&o.Velocity, chooseVelocityX, serial))
		if travels {
			time := in.time() - s.lead(b, index+int64(i))
			way := b.way
			if way == nil {
				way = in.segmentAt(time)
			}
			c.frame = in.placedAt(way, time).frame()
			l.afterJump = way == &in.segments[len(in.segments)-1] && (way.jump == Vec3{} || time >= way.jumpTime-instant)
		}
		if frames != nil {
			*c = frames[i].spawnFrame
			b.parent.Velocity = frames[i].parentVelocity
		}
		if !plain {
			offset = c.vector(offset.times(c.stretch))
			velocity = c.vector(velocity)
		}
		if launching != 0 {
			l.slot = from + i
			l.serial = serial
			l.first = i == 0
			l.direction = direction
			l.offset = offset
			l.velocity = velocity
			for each := range o.behaviours.each(launching) {
				each.launch(s, l)
			}
			offset = l.offset
			velocity = l.velocity
		}
		position := offset.Add(c.origin)
		if b.parent != nil {
			velocity = velocity.Add(s.particles.vectorFromWorld(from+i, b.parent.Velocity).Scale(in.rng.pick(b.parent.VelocityShare, chooseParentsVelocity, serial)))
		}
		positions[0][i], positions[1][i] = position.X, position.Y
		velocities[0][i], velocities[1][i] = velocity.X, velocity.Y
		if !flat {
			positions[2][i] = position.Z
			velocities[2][i] = velocity.Z
		}
	}
}

// vectorFromWorld maps a velocity into a particle's own space.
func (ps *particles) vectorFromWorld(slot int, v Vec3) Vec3 {
	in := ps.state
	if index := ps.followed(slot); index != 0 {
		return in.attached.frames[index].vectorBack(v)
	}
	if in.emitter.Space == SpaceLocal {
		return in.world.vectorBack(v).over(in.pushStretch())
	}
	return v
}

// lead gives how long ago the index-th of some births fell.
func (s *spawner) lead(b *births, index int64) float64 {
	if lead := s.state.time() - b.timeOf(index); b.timed && lead > instant {
		return min(lead, s.state.clock.dt)
	}
	return 0
}

// finishBirths finishes newborns that have been through their inits: it tells of them, and with
// SmoothEmission takes each from its own moment to the end of the step.
func (s *spawner) finishBirths(b *births, index int64, from, to int) {
	o := s.state.emitter
	s.particles.clampNewborns(from, to)
	if !s.state.smoothEmission && o.Record&EventBirth == 0 {
		return
	}
	for slot := from; slot < to; slot++ {
		lead := 0.0
		if s.state.smoothEmission {
			lead = s.lead(b, index+int64(slot-from))
		}
		if o.Record&EventBirth != 0 {
			s.recorder.record(Event{Kind: EventBirth, Time: s.state.time() - lead}, slot, s.store.vector(positionX, slot))
		}
		if lead > 0 {
			s.sim.workspace().integrator.catchUp(slot, lead)
		}
	}
	if s.state.smoothEmission {
		s.particles.clampNewborns(from, to)
	}
}
