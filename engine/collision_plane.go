package engine

import "github.com/fxeditor/fxeditor/internal/base/kernel"

// lonePlane gives the only solid if it is a plane at rest whose hits change nothing but place, velocity and
// spin, and velocity alone carries particles.
func (cs *collisionSolver) lonePlane() *solid {
	o := cs.state.emitter
	if len(cs.nearSolids) != 1 || o.Dimensions != 3 || o.Record&EventCollision != 0 || !cs.particles.goByVelocity() {
		return nil
	}
	if plane := &cs.nearSolids[0]; plane.Kind == ColliderPlane && plane.LifeLoss == 0 && !plane.moves && !cs.state.isStretched() {
		return plane
	}
	return nil
}

// hitCost is how many particles the assembly takes in the time of one hit followed by itself.
const hitCost = 12

// collidePlane is collide, to the bit, for the particles of a block that lie behind a lone plane.
func (cs *collisionSolver) collidePlane(plane *solid, behind kernel.Marks, from, to int, accelerations *[3]kernel.Input, dt float32, room *scratch) {
	store := cs.store
	gravity := cs.state.gravity()
	starts := store.vectors(previousX, from, to)
	ends := store.vectors(positionX, from, to)
	velocities := store.vectors(velocityX, from, to)
	brakes := plane.Friction != 0 && !store.isZero(spin)
	if kernel.Vectorised() && behind.Count()*hitCost > to-from && !brakes && *cs.recorder.tombstones == 0 {
		pressures := room.block(scratchDamping, to-from)
		at := plane.centre
		normal := plane.axes[0]
		kernel.Pressure(pressures, accelerations[0], accelerations[1], accelerations[2], gravity.X, gravity.Y, gravity.Z, normal.X, normal.Y, normal.Z)
		kernel.Bounce(ends.x, ends.y, ends.z, starts.x, starts.y, starts.z, velocities.x, velocities.y, velocities.z, pressures,
			at.X, at.Y, at.Z, normal.X, normal.Y, normal.Z, plane.Bounce, plane.Friction, stillness, dt)
		return
	}
	for i := range behind.Each {
		h, met := plane.meet(starts.at(i), ends.at(i))
		if !met || !store.alive(from+i) {
			continue
		}
		pull := gravity.Add(Vec3{accelerations[0].At(i), accelerations[1].At(i), accelerations[2].At(i)})
		rest := float32(dt * (1 - h.share))
		r := plane.rebound(velocities.at(i), pull, h.normal, dt, rest, false)
		if brakes {
			cs.brakeSpin(from+i, plane.Friction, &r)
		}
		velocities.set(i, r.velocity)
		// Adding no drift turns −0 into 0, as it does in collide.
		ends.set(i, h.point.Add(r.travel.Add(Vec3{}).Scale(rest)))
	}
}
