package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// hasFollowers reports whether any particle may live in a parent's frame.
func (in *instance) hasFollowers() bool { return in.attached != nil && in.attached.follows }

// stretchesFollowers reports whether any particle may take its parent's proportions.
func (in *instance) stretchesFollowers() bool { return in.attached != nil && in.attached.stretches }

// followed gives the index of the attachment in whose frame a particle's values now are, or 0.
func (ps *particles) followed(slot int) uint32 {
	if ps.inSimulationSpace {
		return 0
	}
	return ps.followedAttachment(slot)
}

// followedAttachment gives the index of the attachment that a particle follows, or 0.
func (ps *particles) followedAttachment(slot int) uint32 {
	if !ps.state.hasFollowers() {
		return 0
	}
	at := ps.state.attached
	index := ps.store.bits(attachmentIndex, slot)
	if !at.isFollowed(&at.list[index]) {
		return 0
	}
	return index
}

// isFollowed reports whether an attachment's children live in its frame.
func (at *attachments) isFollowed(a *attachment) bool {
	return at.sim.links[a.link].Follow || a.ridesSite
}

// ridesOwner reports whether a particle moves with the Transform.
func (ps *particles) ridesOwner(slot int) bool {
	if index := ps.followedAttachment(slot); index != 0 {
		return ps.state.attached.list[index].ridesOwner
	}
	return ps.state.emitter.Space == SpaceLocal
}

// worldPoint maps a point from a particle's own space, at the last step.
func (ps *particles) worldPoint(slot int, p Vec3) Vec3 {
	in := ps.state
	if index := ps.followed(slot); index != 0 {
		p = in.attached.frames[index].point(p)
	} else if in.emitter.Space == SpaceLocal {
		p = in.world.point(p.times(in.posed.stretch)).bound(farthest)
	}
	return in.inPlane(p)
}

// worldStart gives where a particle is drawn at the start of the last step.
func (ps *particles) worldStart(slot int) Vec3 {
	p := ps.store.vector(previousX, slot)
	if index := ps.followed(slot); index != 0 {
		before := ps.state.attached.list[index].before.frame()
		return ps.state.inPlane(before.point(p))
	}
	return ps.worldPoint(slot, p)
}

// worldMotion maps a particle's motion from its own space. A follower's includes that of its frame.
func (ps *particles) worldMotion(slot int, motion Vec3) Vec3 {
	in := ps.state
	if index := ps.followed(slot); index != 0 {
		now, before := &in.attached.frames[index], &in.attached.previous[index]
		motion = now.vector(motion).Add(in.attached.list[index].drift)
		if p := ps.store.vector(positionX, slot); now.axes != before.axes {
			motion = motion.Add(in.perSecond(now.vector(p).Sub(before.vector(p))))
		}
	} else if in.emitter.Space == SpaceLocal {
		motion = in.world.vector(motion.times(in.posed.stretch))
	}
	return in.inPlane(motion).bound(farthest)
}

// worldScale gives what a particle's sizes are multiplied by in the world.
func (ps *particles) worldScale(slot int) float32 {
	if index := ps.followedAttachment(slot); index != 0 {
		return ps.state.attached.frames[index].scale
	}
	if ps.state.emitter.Space == SpaceLocal {
		return ps.state.world.scale
	}
	return 1
}

// spaceAxes gives the turn of a particle's own space in the world.
func (ps *particles) spaceAxes(slot int) Orientation {
	if index := ps.followedAttachment(slot); index != 0 {
		return ps.state.attached.list[index].now.Orientation
	}
	if ps.state.emitter.Space == SpaceLocal {
		return ps.state.placed.Orientation
	}
	return Orientation{}
}

// birthTurn gives the emitter's axes as a particle was born with them, or zero if it goes by the emitter's now.
func (ps *particles) birthTurn(slot int) Orientation {
	store := ps.store
	return quaternion{store.float(turnX, slot), store.float(turnY, slot), store.float(turnZ, slot), store.float(turnW, slot)}.unpacked()
}

// emitterAxes gives the emitter's axes in the world, as one particle has them, with any turn to its direction of birth.
func (ps *particles) emitterAxes(slot int) Orientation {
	if alignments := ps.state.alignments; alignments != nil {
		return ps.spaceAxes(slot).After(alignments.values[slot].unpacked())
	}
	turn := ps.birthTurn(slot)
	if turn == (Orientation{}) {
		return ps.state.placed.Orientation
	}
	return ps.spaceAxes(slot).After(turn)
}

// ownAxes gives the emitter's axes in a particle's own space. They may lie in room.
func (ps *particles) ownAxes(slot int, room *basis) *basis {
	if ps.isOtherHanded(slot) {
		return ps.otherHandedBasis(slot, room)
	}
	if ps.state.attached != nil {
		if turn := ps.birthTurn(slot); turn != (Orientation{}) {
			*room = turn.unit().basis()
			return room
		}
	}
	return &ps.state.birthFrame().axes
}

// inheritedRoll gives what a particle's parent and space add to its drawn rotation.
func (ps *particles) inheritedRoll(slot int) float32 {
	roll := ps.store.float(birthRoll, slot)
	if index := ps.followedAttachment(slot); index != 0 {
		return roll + ps.state.attached.frames[index].roll
	}
	if in := ps.state; in.emitter.Space == SpaceLocal && in.emitter.Dimensions == 2 {
		roll += exact.Atan2(in.world.axes[0].Y, in.world.axes[0].X)
	}
	return roll
}
