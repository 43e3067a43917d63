package engine

import "github.com/fxeditor/fxeditor/engine/internal/kernel"

// maxHits is how many surfaces a particle can meet in one step. At the last it stops.
const maxHits = 4

func (s *Simulation) collideBlock(from, to int, accelerations *[3]kernel.Input, dt float32) {
	store, gravity := &s.store, s.gravity()
	for slot := from; slot < to; slot++ {
		start, end := store.vector(previousX, slot), store.vector(positionX, slot)
		if met, _ := s.firstHit(start, end, nil); met == nil || !store.alive(slot) {
			continue
		}
		i := slot - from
		own := Vec3{accelerations[0].At(i), accelerations[1].At(i), accelerations[2].At(i)}
		if s.options.Dimensions == 2 {
			own.Z = 0
		}
		s.collide(slot, gravity.Add(own), dt)
	}
}

// firstHit finds the first solid on a path. A convex solid just left cannot be met again.
func (s *Simulation) firstHit(from, to Vec3, left *solid) (met *solid, first hit) {
	for i := range s.solids {
		if c := &s.solids[i]; c != left {
			if h, ok := c.meet(from, to); ok && (met == nil || h.share < first.share) {
				met, first = c, h
			}
		}
	}
	return met, first
}

// collide follows a particle's path over the last dt, so that no speed takes it through a solid.
// pull is its acceleration.
func (s *Simulation) collide(slot int, pull Vec3, dt float32) {
	store := &s.store
	from, to := store.vector(previousX, slot), store.vector(positionX, slot)
	pace := float32(1)
	if curve := s.options.SpeedOverLife; curve != nil {
		pace = curve.At(s.age(slot) / store.float(lifetime, slot))
	}
	var met *solid
	var resting Vec3 // the normal of a surface that it has settled on in this step
	for hits, rest := 1, dt; ; hits++ {
		var h hit
		if met, h = s.firstHit(from, to, met); met == nil {
			break
		}
		rest = float32(rest * (1 - h.share))
		r := met.rebound(store.vector(velocityX, slot), pull, h.normal, dt, rest)
		if r.velocity.Dot(resting) < 0 && !r.bounces {
			// Wedged between two surfaces, it can only go along their crease.
			crease := resting.Cross(h.normal).Unit()
			r.velocity = crease.Scale(r.velocity.Dot(crease))
			r.travel = r.velocity
		}
		if s.setVector(velocityX, slot, r.velocity); !r.bounces {
			resting = h.normal
		}
		from, to = h.point, h.point.Add(r.travel.Scale(rest*pace))
		if r.strikes || met.LifeLoss == 1 {
			s.strike(slot, met, h, s.Time()-float64(rest))
		}
		if hits == maxHits || !store.alive(slot) {
			to = from
			break
		}
	}
	s.setVector(positionX, slot, to)
}

// A rebound is how a particle leaves a surface.
type rebound struct {
	// velocity is the one to keep, and travel the mean over the rest of the step.
	velocity, travel Vec3
	// strikes is set unless it was already resting or sliding, and bounces if it lifts off.
	strikes, bounces bool
}

// rebound works from the speed at the moment of the hit, which falls rest before the end of a step of
// dt. The stored velocity is that of the step's middle; bouncing it as it is would add energy, and
// particles would never settle.
func (c *Collider) rebound(velocity, pull, normal Vec3, dt, rest float32) (r rebound) {
	towards, pressure := -velocity.Dot(normal), -pull.Dot(normal)
	if towards <= 0 {
		return rebound{velocity: velocity, travel: velocity}
	}
	along := velocity.Add(normal.Scale(towards))
	// What one step of being pressed down gives, with room for a curved surface.
	settling := float32(max(pressure, 0)*dt*1.5) + 1e-4
	if r.strikes = towards > settling; !r.strikes {
		if speed := along.Length(); speed > 0 {
			along = along.Scale(max(speed-float32(c.Friction*towards), 0) / speed)
		}
		return rebound{velocity: along, travel: along}
	}
	along = along.Scale(1 - c.Friction)
	r.velocity, r.travel = along, along
	away := float32(c.Bounce * (towards + float32(pressure*(float32(dt/2)-rest))))
	if r.bounces = away > settling; r.bounces {
		r.velocity = along.Add(normal.Scale(away - float32(pressure*(rest-float32(dt/2)))))
		r.travel = along.Add(normal.Scale(away - float32(pressure*float32(rest/2))))
	}
	return r
}

func (s *Simulation) strike(slot int, c *solid, h hit, time float64) {
	if s.options.Record&Collision != 0 {
		s.record(Event{Kind: Collision, Time: time, Normal: h.normal}, slot, h.point)
	}
	switch {
	case c.LifeLoss == 1:
		s.die(slot, time, h.point)
	case c.LifeLoss > 0:
		s.store.floats(lifetime)[slot] *= 1 - c.LifeLoss
	}
}
