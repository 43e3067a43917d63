package engine

type inheritVelocityOptions struct {
	// InheritVelocity is the share of the emitter's own velocity that is added, in SpaceWorld.
	InheritVelocity Range
}

const (
	chooseInheritance choice = 38
)

var inheritVelocityBehaviour = behaviour{
	order:    140,
	validate: func(o *Options, check *validator) { check.signed("InheritVelocity", o.InheritVelocity) },
	cpuOnly:  runsOnGPU,
	enabled:  func(o *Options) bool { return o.InheritVelocity.set },
	launch:   inheritVelocity,
}

func inheritVelocity(s *spawner, l *newborn) {
	in := s.state
	o := s.state.emitter
	if l.first && l.opensLap && o.Space == SpaceWorld {
		if o.keyed {
			l.emitter.velocity = in.velocityAhead()
		}
		if in.clock.dt == 0 {
			s.awaitingVelocity = s.store.spawned
		}
	}
	l.velocity = l.velocity.Add(l.emitter.velocity.Scale(in.rng.pick(o.InheritVelocity, chooseInheritance, l.serial)))
}

// measureVelocity finds the emitter's mean velocity over a step of some length, if births inherit it.
func (in *instance) measureVelocity(dt float64) {
	in.emitterVelocity = (Vec3{})
	if !in.emitter.InheritVelocity.set || !in.moved() {
		return
	}
	for i := range in.segments {
		in.emitterVelocity = in.emitterVelocity.Add(in.displacement(&in.segments[i]).Scale(float32(1 / dt))).bound(largest)
	}
}

// velocityAhead gives the emitter's velocity at the first instant of a lap. The way that its Pose has
// come belongs to another lap, or to none, so this looks at the way that it is about to go.
func (in *instance) velocityAhead() Vec3 {
	const lookAhead = 1.0 / 240
	now := in.timeline.time
	ahead := segment{from: in.posed.Transform, to: in.samplePose(now + lookAhead).Transform}
	ahead.findJumps(in, &span{from: now, to: now + lookAhead})
	owner := in.transform.frame()
	velocity := owner.vector(ahead.to.Position.Sub(ahead.jump).Sub(ahead.from.Position)).Scale(1 / lookAhead)
	if in.clock.dt > 0 {
		velocity = velocity.Add(in.ownersVelocity())
	}
	return in.inPlane(velocity).bound(largest)
}

// ownersVelocity gives how fast the Transform carried the emitter in this step, which must have some length.
func (in *instance) ownersVelocity() Vec3 {
	carried := in.transform.Point(in.posed.Position).Sub(in.stepped.transform.Point(in.posed.Position))
	return in.inPlane(carried.Scale(float32(1 / in.clock.dt))).bound(largest)
}

// inheritFirstMove gives those born at time 0 their share of the owner's velocity, which only the
// first step shows.
func (s *spawner) inheritFirstMove() {
	end := s.store.search(s.awaitingVelocity)
	s.awaitingVelocity = 0
	velocity := s.state.ownersVelocity()
	for slot := 0; slot < end && velocity != (Vec3{}); slot++ {
		share := s.state.rng.pick(s.state.emitter.InheritVelocity, chooseInheritance, s.store.bits(serial, slot))
		s.particles.setVector(velocityX, slot, s.store.vector(velocityX, slot).Add(velocity.Scale(share)))
	}
}
