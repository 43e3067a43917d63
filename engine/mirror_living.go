package engine

// When a simulation turns round, the world in which it runs is swapped for its mirror image. So a particle that is
// to stay as it is in the real world has its values mirrored, and becomes otherHanded: it goes by the mirror image
// of the emitter's settings from then on.

// oddAttributes change their sign in a mirror.
const oddAttributes attributes = 1<<positionX | 1<<previousX | 1<<residualX | 1<<velocityX | 1<<accelerationX |
	1<<pivotX | 1<<headingX | 1<<flightX | 1<<rotation | 1<<previousRotation | 1<<residualRotation | 1<<spin |
	1<<birthRoll | 1<<turnY | 1<<turnZ | 1<<orbit | 1<<tangentialAcceleration

// leaveParticlesInPlace mirrors those that do not move with the Transform. before is simulation space as it was,
// and axes are the emitter's.
func (s *Simulation) leaveParticlesInPlace(before *followedFrame, axes quaternion) {
	in := &s.state
	store := &s.store
	now := in.emitterFrame(1)
	gravity := float32(in.emitter.Gravity.X * in.birthFrame().scale)
	for slot := range store.length {
		rides := s.particles.ridesOwner(slot)
		// A trail lies in simulation space, whatever its particle follows.
		if history := s.bands.history; history != nil && (!rides || in.emitter.Space == SpaceWorld) {
			history.movePoints(slot, func(p Vec3) Vec3 { return now.pointBack(before.point(p).mirrored()) })
		}
		if rides {
			continue
		}
		in.mixedUntil = store.spawned
		store.setBits(flags, slot, store.bits(flags, slot)^otherHanded)
		s.particles.keepAxes(slot, axes)
		for a := range (oddAttributes & store.nonzero).each {
			store.setFloat(a, slot, negated(store.float(a, slot)))
		}
		if gravity != 0 {
			// Gravity is shared, so the particle's own acceleration reverses it.
			store.setFloat(accelerationX, slot, store.float(accelerationX, slot)-float32(2*gravity))
		}
		if in.alignments != nil {
			in.alignments.values[slot] = in.alignments.values[slot].unpacked().mirrored().packed()
		}
		if s.bands.ribbon != nil {
			point := &s.bands.ribbon.values[slot]
			point.axis = point.axis.mirrored()
		}
	}
}

// keepAxes gives a particle that has become otherHanded the emitter's axes for its own, unless it has some. Only
// particles with parents keep theirs once they are no longer otherHanded.
func (ps *particles) keepAxes(slot int, axes quaternion) {
	if !ps.isOtherHanded(slot) && ps.state.attached == nil {
		axes = quaternion{}
	} else if ps.birthTurn(slot) != (Orientation{}) || ps.followedAttachment(slot) != 0 {
		return
	}
	for i, part := range axes {
		ps.store.setFloat(turnX+attribute(i), slot, part)
	}
}

// forgetAxes clears what keepAxes has left in the slots of newborns that have no parents.
func (s *store) forgetAxes(from int) {
	for a := range (vectorAttributes(turnX, 4) & s.nonzero).each {
		s.fillBits(a, from, s.length, 0)
	}
}

// movePoints changes each point of a particle's history.
func (h *history) movePoints(slot int, move func(Vec3) Vec3) {
	kept := h.samples[int(h.ringOf[slot])*h.points:][:h.points]
	for i := range kept {
		kept[i].at = move(kept[i].at)
	}
}

// mirror brings the attachments into the other world: with the Transform if their parents ride on it, and else
// to where they were in the real one.
func (at *attachments) mirror() {
	in := &at.sim.state
	move, moved := ownersMove(at.owner, at.owner.mirrored())
	at.owner = at.owner.mirrored()
	at.frames[0] = in.emitterFrame(1)
	at.previous[0] = at.frames[0]
	for index := 1; index < len(at.list); index++ {
		a := &at.list[index]
		if !a.used {
			continue
		}
		switch {
		case !a.ridesOwner:
			a.mirror()
		case moved:
			a.carry(in, &move, &at.sim.links[a.link])
		}
		switch leftInWorld := in.emitter.Space == SpaceWorld && !at.isFollowed(a); {
		case leftInWorld && a.ridesOwner:
			a.ribbon.piece++
		case leftInWorld || at.isFollowed(a) && !a.ridesOwner:
			a.ribbon.position = a.ribbon.position.mirrored()
		}
		at.frames[index] = at.frames[0]
		at.previous[index] = at.frames[0]
		if at.isFollowed(a) {
			at.frames[index] = a.now.frame()
			at.previous[index] = a.before.frame()
		}
	}
	at.placeAnchors()
}

// placeAnchors follows a change to the attachments between two steps.
func (at *attachments) placeAnchors() {
	for _, site := range at.sites {
		at.placeAnchor(site)
	}
	at.drawn.moment = drawnMoment{}
}

func (a *attachment) mirror() {
	for _, pose := range [...]*particlePose{&a.parent, &a.parentBefore} {
		*pose = particlePose{pose.mirrored(), negated(pose.roll), pose.size}
	}
	for _, pose := range [...]*framePose{&a.now, &a.before} {
		*pose = framePose{pose.mirrored(), pose.stretch, negated(pose.roll), pose.proportions}
	}
	for _, v := range [...]*Vec3{&a.velocity, &a.drift, &a.arm} {
		*v = v.mirrored()
	}
}

// carry takes an attachment along with a move of the Transform.
func (a *attachment) carry(in *instance, move *Transform, l *ParentLink) {
	for _, pose := range [...]*particlePose{&a.parent, &a.parentBefore} {
		pose.Position = move.Point(pose.Position).bound(farthest)
		pose.Orientation = move.Orientation.After(pose.Orientation)
	}
	a.now = in.carried(a.now, move, l)
	a.before = in.carried(a.before, move, l)
}

// ownHanded mirrors a vector of the emitter's settings for a particle that is otherHanded.
func (ps *particles) ownHanded(slot int, v Vec3) Vec3 {
	if ps.isOtherHanded(slot) {
		return v.mirrored()
	}
	return v
}

// otherHandedBasis is ownAxes for a particle that is otherHanded.
func (ps *particles) otherHandedBasis(slot int, room *basis) *basis {
	*room = ps.birthTurn(slot).unit().basis()
	room[0] = room[0].Scale(-1)
	return room
}

// keepsHand reports whether particles that are otherHanded meet a force as it was. A Radial is a place on the
// emitter, as a collider is, and turns round with it.
func (f *Force) keepsHand() bool {
	_, radial := f.Field.(*Radial)
	return f.Anchor != AnchorWorld && !radial
}
