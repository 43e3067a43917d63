package engine

// A followerSpace maps between a follower's own space and simulation space.
type followerSpace struct {
	own, before *followedFrame
	// emitter is nil if simulation space is the world.
	emitter *followedFrame
}

// followerSpace gives false for a particle that is in simulation space.
func (ps *particles) followerSpace(slot int) (space followerSpace, follows bool) {
	index := ps.followed(slot)
	if index == 0 {
		return space, false
	}
	at := ps.state.attached
	space = followerSpace{own: &at.frames[index], before: &at.previous[index]}
	if ps.state.emitter.Space == SpaceLocal {
		space.emitter = &at.frames[0]
	}
	return space, true
}

// followerSpace is that of a particle of a block.
func (m *integrator) followerSpace(b *Block, i int) (space followerSpace, follows bool) {
	if !b.followers {
		return space, false
	}
	return m.particles.followerSpace(m.pass.from + i)
}

func (s followerSpace) point(p Vec3) Vec3 {
	if s.emitter == nil {
		return s.own.point(p)
	}
	return s.emitter.pointBack(s.own.point(p))
}

func (s followerSpace) vector(v Vec3) Vec3 {
	if s.emitter == nil {
		return s.own.vector(v)
	}
	return s.emitter.vectorBack(s.own.vector(v))
}

// pointBefore is point for the start of the step.
func (s followerSpace) pointBefore(p Vec3) Vec3 {
	s.own = s.before
	return s.point(p)
}

func (s followerSpace) pointBack(p Vec3) Vec3 {
	if s.emitter != nil {
		p = s.emitter.point(p)
	}
	return s.own.pointBack(p)
}

func (s followerSpace) vectorBack(v Vec3) Vec3 {
	if s.emitter != nil {
		v = s.emitter.vector(v)
	}
	return s.own.vectorBack(v)
}

// lastMove gives where a particle was before its last move, and where it is, in simulation space.
func (ps *particles) lastMove(slot int) (from, to Vec3) {
	from, to = ps.store.vector(previousX, slot), ps.store.vector(positionX, slot)
	if space, follows := ps.followerSpace(slot); follows {
		return space.pointBefore(from), space.point(to)
	}
	return from, to
}

// collideFollower is collide for a particle that may live in a parent's frame. The frame's own motion carries it
// along a surface, and gives it no bounce.
func (cs *collisionSolver) collideFollower(slot int, pull Vec3, last substep) {
	ps := cs.particles
	if ps.passesSolids(slot) {
		return
	}
	if cs.sited.shared != nil {
		cs.enterSite(slot)
	}
	var follower mappedFollower
	if !cs.mapFollower(&follower, slot) {
		cs.collide(slot, pull, last)
		return
	}
	ps.inSimulationSpace = true
	cs.collide(slot, follower.space.vector(pull), last)
	ps.inSimulationSpace = false
	cs.unmapFollower(&follower, slot)
}

// A mappedFollower is a follower whose values in the store are for now in simulation space.
type mappedFollower struct {
	mapped bool
	space  followerSpace
	// previous, position and velocity are its own values, and to and heading what the last two were mapped to.
	previous, position, velocity, to, heading Vec3
}

// mapFollower reports whether a particle is a follower, and if so puts its values in simulation space.
func (cs *collisionSolver) mapFollower(f *mappedFollower, slot int) bool {
	ps := cs.particles
	f.space, f.mapped = ps.followerSpace(slot)
	if !f.mapped {
		return false
	}
	f.previous, f.position, f.velocity = ps.store.vector(previousX, slot), ps.store.vector(positionX, slot), ps.store.vector(velocityX, slot)
	from, to := ps.lastMove(slot)
	f.to = ps.state.inPlane(to)
	f.heading = ps.state.inPlane(f.space.vector(f.velocity))
	ps.setVector(previousX, slot, cs.carriedBySite(from))
	ps.setVector(positionX, slot, to)
	ps.setVector(velocityX, slot, f.heading)
	return true
}

// unmapFollower undoes mapFollower. A value that no hit has changed gets its own bits back.
func (cs *collisionSolver) unmapFollower(f *mappedFollower, slot int) {
	ps := cs.particles
	if reached := ps.store.vector(positionX, slot); reached != f.to {
		f.position = f.space.pointBack(reached)
	}
	if turned := ps.store.vector(velocityX, slot); turned != f.heading {
		f.velocity = f.space.vectorBack(turned)
	}
	ps.setVector(previousX, slot, f.previous)
	ps.setVector(positionX, slot, f.position)
	ps.setVector(velocityX, slot, f.velocity)
}
