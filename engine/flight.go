package engine

// slowestPace is the least SpeedOverLife at which a moving solid gives a particle velocity. Below
// it the solid only shoves, since the velocity would have to be out of all proportion.
const slowestPace = 0.05

// A flight is one particle being followed through a substep, from hit to hit.
type flight struct {
	slot int
	last substep
	way  sweep
	// ownEnd and ownVelocity are as the store had them. velocity and pull are as the particle is drawn.
	ownEnd, ownVelocity, velocity, pull Vec3
	// pace is the size of SpeedOverLife, and heading its sign.
	pace, heading float32
	// drift is how fast other behaviours and a changing stretch carry it.
	drift Vec3
	held  support
	// left is the solid that it last met.
	left *solid
	hits int
}

// collide follows a particle's path over a substep, so that no speed takes it through a solid.
// pull is its acceleration.
func (cs *collisionSolver) collide(slot int, pull Vec3, last substep) {
	var f flight
	cs.beginFlight(&f, slot, pull, last)
	for {
		if met, h := cs.firstHit(&f.way, f.left, f.held.beside); met == nil || !cs.deflect(&f, met, h) {
			return
		}
	}
}

// beginFlight fills in a zero flight.
func (cs *collisionSolver) beginFlight(f *flight, slot int, pull Vec3, last substep) {
	stretch := cs.state.stretch()
	f.slot = slot
	f.last = last
	f.way = cs.sweepOf(slot, last)
	f.ownEnd = cs.store.vector(positionX, slot)
	f.ownVelocity = cs.store.vector(velocityX, slot)
	f.velocity = f.ownVelocity.times(stretch)
	f.pull = pull.times(stretch)
	f.pace = cs.particles.factorAt(cs.state.emitter.SpeedOverLife, mixSpeed, slot, cs.particles.lifeIn(slot, last))
	f.heading = 1
	if f.pace < 0 {
		f.pace = -f.pace
		f.heading = -1
		f.velocity = f.velocity.Scale(-1)
		f.pull = f.pull.Scale(-1)
	}
	if (cs.particles.isCarried(slot) || cs.state.stretchBefore(last.dt) != stretch) && last.dt > 0 {
		f.drift = f.way.to.Sub(f.way.from).Scale(1 / last.dt).Sub(f.velocity.Scale(f.pace))
	}
}

// deflect takes a flight to a hit and sends it on from there. It reports whether it does go on.
func (cs *collisionSolver) deflect(f *flight, met *solid, h hit) (goesOn bool) {
	stretch := cs.state.stretch()
	way := &f.way
	dt := f.last.dt
	f.left = met
	f.hits++
	way.rest = float32(way.rest * (1 - h.share))
	// The rebound is worked out as the surface sees it.
	var carried Vec3
	if f.pace > slowestPace && !met.shoves {
		carried = h.surfaceVelocity.Scale(1 / f.pace)
	}
	relative := f.velocity.Sub(carried)
	if h.gap > 0 {
		relative = withoutFallAcross(h.gap, relative, f.pull, h.normal, dt)
	}
	r := met.rebound(relative, f.pull, h.normal, dt, way.rest, f.held.on != nil)
	f.drift = f.drift.Sub(h.normal.Scale(min(f.drift.Dot(h.normal), 0)))
	if f.held.add(met, h.normal, &r, f.pull, dt) {
		f.drift = f.held.crease.Scale(f.drift.Dot(f.held.crease))
	}
	cs.brakeSpin(f.slot, met.Friction, &r)
	onward := r.travel.Scale(f.pace).Add(f.drift)
	f.velocity = r.velocity
	if h.surfaceVelocity != (Vec3{}) {
		f.velocity = f.velocity.Add(carried)
		onward = onward.Add(carried.Scale(f.pace))
		onward = onward.Add(h.normal.Scale(max(h.surfaceVelocity.Sub(onward).Dot(h.normal), 0)))
	}
	cs.particles.setVector(velocityX, f.slot, unstretch(f.velocity.Scale(f.heading), stretch, f.ownVelocity))
	way.from, way.to = h.point, h.point.Add(onward.Scale(way.rest))
	stop := way.from
	if h.gap > 0 {
		// The game's surface stands still in the world, so a hit and a stop go with it through a moving space.
		stop = stop.Add(h.surfaceVelocity.Scale(way.rest))
		h.point = stop.Add(h.surfaceVelocity.Scale(way.ago))
	}
	if r.strikes || met.LifeLoss == 1 {
		h.point = unstretch(h.point, stretch, f.ownEnd)
		cs.applyHit(f.slot, met, h, f.last.ago+float64(way.rest))
	}
	goesOn = f.hits < maxHits && cs.store.alive(f.slot)
	if !goesOn {
		way.to = stop
	}
	cs.particles.setVector(positionX, f.slot, unstretch(way.to, stretch, f.ownEnd))
	return goesOn
}
