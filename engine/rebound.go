package engine

// A support is what a particle has settled on in this step.
type support struct {
	on     *solid
	normal Vec3
	// beside is a second solid that wedges it, so that it can only go along their crease.
	beside *solid
	crease Vec3
}

// add takes in a rebound from one more surface, confines it if the particle is now wedged, and
// reports whether it is.
func (p *support) add(c *solid, normal Vec3, r *rebound, pull Vec3, dt float32) (wedged bool) {
	before := *p
	*p = (support{})
	if r.bounces {
		return false
	}
	p.on = c
	p.normal = normal
	if before.on == nil {
		return false
	}
	crease := before.normal.Cross(normal).Unit()
	// In a wide V it would climb the far side a little and fall back, for ever.
	slow := settlingSpeed(pull.Length(), dt)
	fallsBack := pull.Sub(normal.Scale(pull.Dot(normal))).Dot(before.normal) < 0 && r.velocity.Cross(crease).Length() < slow
	if !fallsBack && r.velocity.Dot(before.normal) > -stillness {
		return false
	}
	if before.beside != nil && r.velocity.Length() < slow {
		crease = Vec3{} // a third surface makes a corner
	}
	p.beside = before.on
	p.crease = crease
	r.velocity = crease.Scale(r.velocity.Dot(crease))
	r.travel = r.velocity
	return true
}

// stillness is a speed too low to tell from rounding.
const stillness = 1e-4

// settlingSpeed is what one step of being pressed down gives, with room for a curved surface.
func settlingSpeed(pressure, dt float32) float32 { return float32(max(pressure, 0)*dt*1.5) + stillness }

// A rebound is how a particle leaves a surface.
type rebound struct {
	// velocity is the one to keep, and travel the mean over the rest of the step.
	velocity, travel Vec3
	// strikes is set unless it was already resting or sliding, and bounces if it lifts off.
	strikes, bounces bool
	// braking is the speed that friction can take from one that rests or slides.
	braking float32
}

// rebound works from the speed at the moment of the hit, which falls rest before the end of a step of
// dt. The stored velocity is that of the step's middle; bouncing it as it is would add energy, and
// particles would never settle. A particle that is sliding on something else may be pressed any way.
func (c *Collider) rebound(velocity, pull, normal Vec3, dt, rest float32, sliding bool) (r rebound) {
	towards := -velocity.Dot(normal)
	pressure := -pull.Dot(normal)
	if towards <= 0 {
		return rebound{velocity: velocity, travel: velocity}
	}
	along := velocity.Add(normal.Scale(towards))
	// Again, since what rounding leaves of a great speed could carry it through a thin box.
	along = along.Sub(normal.Scale(along.Dot(normal)))
	settling := settlingSpeed(pressure, dt)
	if sliding {
		settling = settlingSpeed(pull.Length(), dt)
	}
	r.strikes = towards > settling
	if !r.strikes {
		braking := float32(c.Friction * towards)
		if speed := along.Length(); speed > 0 {
			along = along.Scale(max(speed-braking, 0) / speed)
		}
		return rebound{velocity: along, travel: along, braking: braking}
	}
	along = along.Scale(1 - c.Friction)
	r.velocity = along
	r.travel = along
	away := float32(c.Bounce * (towards + float32(pressure*(float32(dt/2)-rest))))
	r.bounces = away > settling
	if r.bounces {
		r.velocity = along.Add(normal.Scale(away - float32(pressure*(rest-float32(dt/2)))))
		r.travel = along.Add(normal.Scale(away - float32(pressure*float32(rest/2))))
	}
	return r
}
