package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

type collisionOptions struct {
	// Colliders are live.
	Colliders []Collider
}

var collisionBehaviour = behaviour{
	order: 220,
	validate: func(o *Options, check *validator) {
		for i := range o.Colliders {
			o.Colliders[i].validate(check)
		}
	},
	cpuOnly:     func(o *Options) string { return reasonIf(len(o.Colliders) > 0, "collision") },
	gpuPriority: 100,
	enabled:     func(o *Options) bool { return len(o.Colliders) > 0 },
	move: func(m *integrator) {
		p := &m.pass
		m.collisions.measureSolids()
		m.collisions.measureSiteSolids()
		if c := m.state.gameCollider(); c != nil {
			m.collisions.collideWithGame(c, p)
		} else if p.partial {
			m.collisions.collideFollower(p.from, p.pull, p.substep)
		} else {
			m.collisions.collideBlock(p.from, p.to, &p.accelerations, p.dt, &m.scratch)
		}
	},
	followsVelocity: true,
	writes: func(ps *particles) (written attributes) {
		for i := range ps.state.emitter.Colliders {
			c := &ps.state.emitter.Colliders[i]
			if c.Friction > 0 && !ps.store.isZero(spin) {
				written |= 1 << spin
			}
			if c.LifeLoss > 0 && c.LifeLoss < 1 {
				written |= 1 << lifetime
			}
		}
		return written
	},
}

// maxHits is how many surfaces a particle can meet in one step. At the last it stops.
const maxHits = 6

// A collisionSolver follows moving particles against the solids.
type collisionSolver struct {
	state     *instance
	store     *store
	particles *particles
	recorder  *recorder
	// nearSolids are the solids measured from the particles' origin. shifted is room for them.
	nearSolids, shifted []solid
	sited               siteSolids
	// game is nil until the game's collision is used.
	game *gameSolver
}

// measureSolids must be called before particles are followed, and again when their origin changes.
func (cs *collisionSolver) measureSolids() {
	cs.nearSolids = cs.state.solids
	if !cs.state.far {
		return
	}
	cs.shifted = append(cs.shifted[:0], cs.state.solids...)
	for i := range cs.shifted {
		cs.shifted[i].centre = cs.shifted[i].centre.Sub(cs.particles.origin)
		cs.shifted[i].fitSkin()
	}
	cs.nearSolids = cs.shifted
}

func (cs *collisionSolver) collideBlock(from, to int, accelerations *[3]kernel.Input, dt float32, room *scratch) {
	store := cs.store
	gravity := cs.state.gravity()
	if cs.state.hasFollowers() || cs.sited.shared != nil {
		for i := range to - from {
			if own := (Vec3{accelerations[0].At(i), accelerations[1].At(i), accelerations[2].At(i)}); store.alive(from + i) {
				cs.collideFollower(from+i, gravity.Add(cs.state.inPlane(own)), substep{dt: dt})
			}
		}
		return
	}
	var words [blockSize / 64]uint64
	marks := cs.mayHit(words[:kernel.Words(to-from)], from, to)
	cs.particles.releaseFlying(marks, from)
	if plane := cs.lonePlane(); plane != nil {
		cs.collidePlane(plane, marks, from, to, accelerations, dt, room)
		return
	}
	for index := range marks.Each {
		slot := from + index
		way := cs.sweepOf(slot, substep{dt: dt})
		if met, _ := cs.firstHit(&way, nil, nil); met == nil || !store.alive(slot) {
			continue
		}
		own := Vec3{accelerations[0].At(index), accelerations[1].At(index), accelerations[2].At(index)}
		if cs.state.emitter.Dimensions == 2 {
			own.Z = 0
		}
		cs.collide(slot, gravity.Add(own), substep{dt: dt})
	}
}

// mayHit marks the particles of a block that are worth following. A plane is quick to rule out.
func (cs *collisionSolver) mayHit(marks kernel.Marks, from, to int) kernel.Marks {
	x, y := cs.store.floats(positionX)[from:to], cs.store.floats(positionY)[from:to]
	z := x // In 2D no normal has a Z, so any column will do.
	if cs.state.emitter.Dimensions == 3 {
		z = cs.store.floats(positionZ)[from:to]
	}
	for i := range cs.nearSolids {
		c := &cs.nearSolids[i]
		if c.Kind != ColliderPlane || cs.state.isStretched() {
			for index := range x {
				marks.Set(index)
			}
			break
		}
		var room [blockSize / 64]uint64
		kernel.Behind(x, y, z, room[:], c.centre.X, c.centre.Y, c.centre.Z, c.axes[0].X, c.axes[0].Y, c.axes[0].Z)
		for word := range marks {
			marks[word] |= room[word]
		}
	}
	return marks
}

// A sweep is the rest of a particle's substep, as it is drawn: a straight line that takes rest, and
// ends ago before the end of the step.
type sweep struct {
	from, to  Vec3
	rest, ago float32
}

func (cs *collisionSolver) sweepOf(slot int, last substep) sweep {
	way := sweep{from: cs.store.vector(previousX, slot), to: cs.store.vector(positionX, slot), rest: last.dt, ago: float32(last.ago)}
	if cs.state.emitter.Space == SpaceLocal {
		way.from = way.from.times(cs.state.stretchBefore(way.rest + way.ago))
		way.to = way.to.times(cs.state.stretchBefore(way.ago))
	}
	return way
}

// firstHit finds the first solid on a sweep. Convex solids that it leaves or runs along cannot be met.
func (cs *collisionSolver) firstHit(way *sweep, left, beside *solid) (met *solid, first hit) {
	for i := range cs.nearSolids {
		if c := &cs.nearSolids[i]; c != left && c != beside {
			if h, ok := c.meetSweep(way, float32(cs.state.clock.dt)); ok && (met == nil || h.share < first.share) {
				met, first = c, h
			}
		}
	}
	return met, first
}

// meetSweep is meet for a solid that may move in a step of dt. The solid stands where it ends the
// step, and the sweep is carried along with it.
func (c *solid) meetSweep(way *sweep, dt float32) (hit, bool) {
	if !c.moves || dt == 0 {
		return c.meet(way.from, way.to)
	}
	velocity := c.surfaceTravel(way.from).Scale(1 / dt)
	h, met := c.meet(way.from.Add(velocity.Scale(way.rest+way.ago)), way.to.Add(velocity.Scale(way.ago)))
	h.point = h.point.Sub(velocity.Scale(float32(way.rest*(1-h.share)) + way.ago))
	h.surfaceVelocity = velocity
	return h, met
}

// brakeSpin has friction slow a particle's rim as it does its speed along the surface.
func (cs *collisionSolver) brakeSpin(slot int, friction float32, r *rebound) {
	turning := cs.store.float(spin, slot)
	switch {
	case turning == 0 || friction == 0:
	case r.strikes:
		cs.store.setFloat(spin, slot, turning*(1-friction))
	case r.braking > 0:
		rim := exact.Abs(turning*cs.store.float(width, slot)) / 2
		cs.store.setFloat(spin, slot, turning*exact.Unit(1-r.braking/rim))
	}
}

// applyHit tells of a hit that fell ago before the end of the step, and takes what it costs.
func (cs *collisionSolver) applyHit(slot int, c *solid, h hit, ago float64) {
	store := cs.store
	time := cs.state.time() - ago
	if cs.state.emitter.Record&EventCollision != 0 {
		cs.recorder.record(Event{Kind: EventCollision, Time: time, Normal: h.normal}, slot, h.point)
	}
	if c.LifeLoss == 0 {
		return
	}
	if life := float32(store.float(lifetime, slot) * (1 - c.LifeLoss)); life > cs.particles.age(slot)-float32(ago) && c.LifeLoss < 1 {
		store.setFloat(lifetime, slot, life)
	} else {
		cs.recorder.noteDeath(slot, DiedInCollision)
		cs.recorder.die(slot, time, h.point)
	}
}
