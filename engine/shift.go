package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// Shift adds an offset to the Transform and to all that the simulation has left in the world, as when a game moves
// its origin. It is no travel: nothing is born on the way, and no speed inherited. Shift a simulation and its parents
// together, and move the options that are placed in the world by as much.
//
// It reports false, and changes nothing, inside a callback or if the Transform would not be Valid.
func (s *Simulation) Shift(by Vec3) bool {
	in := &s.state
	by = in.across(by)
	to := in.transform
	to.Position = to.Position.Add(by)
	if s.stepping || s.spawner.depth > 0 || !to.Valid() {
		return false
	}
	in.transform = to
	in.stepped.transform.Position = in.stepped.transform.Position.Add(by)
	in.shiftSolids(by)
	in.updatePlacement()
	in.placeSolids()
	if in.attached != nil {
		in.attached.shift(by)
	}
	switch gpu := s.uploader.gpuState; {
	case in.emitter.Space == SpaceLocal:
	case gpu != nil:
		// The GPU measures positions from this, and its next step takes them to wherever suits.
		gpu.Origin = s.uploader.gpuOrigin().Add(in.inPlane(by)).axes()
		in.far = in.isFar()
	default:
		s.shiftParticles(in.inPlane(by))
	}
	return true
}

// shiftParticles also gives up the floating origin, if they have all come near enough to the world's.
func (s *Simulation) shiftParticles(by Vec3) {
	in := &s.state
	ps := &s.particles
	store := &s.store
	store.sweep()
	anyFar := false
	for slot := range store.length {
		if s.bands.history != nil {
			s.bands.history.movePoints(slot, by.Add)
		}
		if ps.followed(slot) != 0 {
			continue
		}
		ps.shiftPosition(slot, by)
		if store.bits(flags, slot)&hasPivot != 0 {
			ps.setVector(pivotX, slot, store.vector(pivotX, slot).Add(by))
		}
		anyFar = anyFar || store.vector(positionX, slot).Length() > float32(nearby*in.world.scale)
	}
	in.far = in.far && anyFar || in.isFar()
	if in.far {
		return
	}
	for a := range (vectorAttributes(residualX, 3) & store.nonzero).each {
		store.fillBits(a, 0, store.length, 0)
	}
}

// shiftPosition folds in the residual, so that a particle that comes home has all its precision.
func (ps *particles) shiftPosition(slot int, by Vec3) {
	store := ps.store
	offsets := by.axes()
	for axis := range attribute(ps.state.emitter.Dimensions) {
		offset := float64(offsets[axis]) + float64(store.float(residualX+axis, slot))
		moved := float64(store.float(positionX+axis, slot)) + offset
		rounded := exact.Bound(float32(moved), farthest)
		store.setFloat(positionX+axis, slot, rounded)
		store.setFloat(previousX+axis, slot, exact.Bound(float32(float64(store.float(previousX+axis, slot))+offset), farthest))
		if ps.state.far {
			store.setFloat(residualX+axis, slot, float32(moved-float64(float32(moved))))
		}
	}
}

// shiftSolids moves the poses that the next step sweeps from.
func (in *instance) shiftSolids(by Vec3) {
	for i := range in.steppedSolids {
		c := &in.steppedSolids[i]
		reach := c.centre.Length() + in.transform.Position.Length() + by.Length()
		if in.emitter.Space == SpaceWorld {
			c.centre = c.centre.Add(in.inPlane(by))
		} else {
			reach /= in.world.scale
		}
		c.rounding += float32(reach * roundingShare)
	}
}

// forgiveRounding keeps what a Shift has rounded from counting as the solid's motion.
func (c *steppedSolid) forgiveRounding(now *solid) {
	if c.rounding > 0 && now.centre.Sub(c.centre).Length() <= c.rounding {
		c.centre = now.centre
		c.settings.position = now.Position
	}
}

func (at *attachments) shift(by Vec3) {
	in := &at.sim.state
	at.owner.Position = at.owner.Position.Add(by)
	flat := in.inPlane(by)
	for index := range at.list {
		a := &at.list[index]
		if !a.used {
			continue
		}
		for _, p := range [...]*Vec3{&a.parent.Position, &a.parentBefore.Position, &a.now.Position, &a.before.Position} {
			*p = p.Add(flat)
		}
		switch {
		case index != 0 && at.isFollowed(a):
			at.frames[index].origin = at.frames[index].origin.Add(flat)
			at.previous[index].origin = at.previous[index].origin.Add(flat)
		case in.emitter.Space == SpaceLocal:
			at.frames[index].origin = at.frames[index].origin.Add(by)
			at.previous[index].origin = at.previous[index].origin.Add(by)
		default:
			a.ribbon.position = a.ribbon.position.Add(flat)
		}
	}
	at.placeAnchors()
}
