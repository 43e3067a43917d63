package engine

import (
	"github.com/fxeditor/fxeditor/internal/backstage"
	"github.com/fxeditor/fxeditor/internal/exact"
	"github.com/fxeditor/fxeditor/internal/kernel"
)

// maxHits is how many surfaces a particle can meet in one step. At the last it stops.
const maxHits = 6

func (s *Simulation) collideBlock(from, to int, accelerations *[3]kernel.Input, dt float32) {
	store, gravity := &s.store, s.gravity()
	var room [blockSize / 64]uint64
	marks := s.mayHit(room[:kernel.Words(to-from)], from, to)
	if plane := s.lonePlane(); plane != nil {
		s.collidePlane(plane, marks, from, to, accelerations, dt)
		return
	}
	for index := range marks.Each {
		slot := from + index
		start, end := store.vector(previousX, slot), store.vector(positionX, slot)
		if met, _ := s.firstHit(start, end, nil, nil); met == nil || !store.alive(slot) {
			continue
		}
		own := Vec3{accelerations[0].At(index), accelerations[1].At(index), accelerations[2].At(index)}
		if s.options.Dimensions == 2 {
			own.Z = 0
		}
		s.collide(slot, gravity.Add(own), stride{dt: dt})
	}
}

// mayHit marks the particles of a block that are worth following. A plane is quick to rule out.
func (s *Simulation) mayHit(marks kernel.Marks, from, to int) kernel.Marks {
	x, y := s.store.floats(positionX)[from:to], s.store.floats(positionY)[from:to]
	z := x // In 2D no normal has a Z, so any column will do.
	if s.options.Dimensions == 3 {
		z = s.store.floats(positionZ)[from:to]
	}
	for i := range s.solids {
		c := &s.solids[i]
		if c.Kind != ColliderPlane {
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

// firstHit finds the first solid on a path. Convex solids that it leaves or runs along cannot be met.
func (s *Simulation) firstHit(from, to Vec3, left, beside *solid) (met *solid, first hit) {
	for i := range s.solids {
		if c := &s.solids[i]; c != left && c != beside {
			if h, ok := c.meet(from, to); ok && (met == nil || h.share < first.share) {
				met, first = c, h
			}
		}
	}
	return met, first
}

// collide follows a particle's path over a stride, so that no speed takes it through a solid.
// pull is its acceleration.
func (s *Simulation) collide(slot int, pull Vec3, last stride) {
	store, dt := &s.store, last.dt
	from, to, velocity := store.vector(previousX, slot), store.vector(positionX, slot), store.vector(velocityX, slot)
	pace, heading := factorAt(s.options.SpeedOverLife, s.lifeIn(slot, last)), float32(1)
	if pace < 0 {
		pace, heading, velocity, pull = -pace, -1, velocity.Scale(-1), pull.Scale(-1)
	}
	var drift Vec3 // how fast orbit, radial speed and VelocityOverLife carry it
	if (s.swirls(slot) || s.options.VelocityOverLife.isSet()) && dt > 0 {
		drift = to.Sub(from).Scale(1 / dt).Sub(velocity.Scale(pace))
	}
	var met *solid
	var held support
	for hits, rest := 1, dt; ; hits++ {
		var h hit
		if met, h = s.firstHit(from, to, met, held.beside); met == nil {
			break
		}
		rest = float32(rest * (1 - h.share))
		r := met.rebound(velocity, pull, h.normal, dt, rest, held.on != nil)
		if drift = drift.Sub(h.normal.Scale(min(drift.Dot(h.normal), 0))); held.add(met, h.normal, &r, pull, dt) {
			drift = held.crease.Scale(drift.Dot(held.crease))
		}
		s.brakeSpin(slot, met.Friction, &r)
		velocity = r.velocity
		s.setVector(velocityX, slot, velocity.Scale(heading))
		from, to = h.point, h.point.Add(r.travel.Scale(pace).Add(drift).Scale(rest))
		if r.strikes || met.LifeLoss == 1 {
			s.strike(slot, met, h, last.ago+float64(rest))
		}
		if hits == maxHits || !store.alive(slot) {
			to = from
			break
		}
	}
	s.setVector(positionX, slot, to)
}

// brakeSpin has friction slow a particle's rim as it does its speed along the surface.
func (s *Simulation) brakeSpin(slot int, friction float32, r *rebound) {
	turning := s.store.float(spin, slot)
	switch {
	case turning == 0 || friction == 0:
	case r.strikes:
		s.store.setFloat(spin, slot, turning*(1-friction))
	case r.braking > 0:
		rim := exact.Abs(turning*s.store.float(width, slot)) / 2
		s.store.setFloat(spin, slot, turning*exact.Unit(1-r.braking/rim))
	}
}

// strike tells of a hit that fell ago before the end of the step, and takes what it costs.
func (s *Simulation) strike(slot int, c *solid, h hit, ago float64) {
	store, time := &s.store, s.Time()-ago
	if s.options.Record&EventCollision != 0 {
		s.record(Event{Kind: EventCollision, Time: time, Normal: h.normal}, slot, h.point)
	}
	if c.LifeLoss == 0 {
		return
	}
	if life := float32(store.float(lifetime, slot) * (1 - c.LifeLoss)); life > s.age(slot)-float32(ago) && c.LifeLoss < 1 {
		store.setFloat(lifetime, slot, life)
	} else {
		s.noteEnding(slot, backstage.Collision)
		s.die(slot, time, h.point)
	}
}
