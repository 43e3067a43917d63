package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// hasFollowers reports whether any particle may live in a parent's frame.
func (in *instance) hasFollowers() bool { return in.attached != nil && in.attached.follows }

// followed gives the index of the attachment in whose frame a particle's values now are, or 0.
func (ps *particles) followed(slot int) uint32 {
	if !ps.state.hasFollowers() || ps.inSimulationSpace {
		return 0
	}
	at := ps.state.attached
	index := ps.store.bits(attachmentIndex, slot)
	if !at.sim.links[at.list[index].link].Follow {
		return 0
	}
	return index
}

// ridesOwner reports whether a particle moves with the Transform.
func (ps *particles) ridesOwner(slot int) bool {
	if index := ps.followed(slot); index != 0 {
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

// worldMotion maps a particle's motion from its own space. A follower's includes that of its frame.
func (ps *particles) worldMotion(slot int, motion Vec3) Vec3 {
	in := ps.state
	if index := ps.followed(slot); index != 0 {
		now, before := &in.attached.frames[index], &in.attached.previous[index]
		motion = now.vector(motion)
		if p := ps.store.vector(positionX, slot); in.clock.dt > 0 {
			travel := now.origin.Sub(before.origin).Add(now.vector(p).Sub(before.vector(p)))
			motion = motion.Add(travel.Scale(float32(min(1/in.clock.dt, largest))))
		}
	} else if in.emitter.Space == SpaceLocal {
		motion = in.world.vector(motion.times(in.posed.stretch))
	}
	return in.inPlane(motion).bound(farthest)
}

// worldScale gives what a particle's sizes are multiplied by in the world.
func (ps *particles) worldScale(slot int) float32 {
	if index := ps.followed(slot); index != 0 {
		return ps.state.attached.frames[index].scale
	}
	if ps.state.emitter.Space == SpaceLocal {
		return ps.state.world.scale
	}
	return 1
}

// spaceAxes gives the turn of a particle's own space in the world.
func (ps *particles) spaceAxes(slot int) Orientation {
	if index := ps.followed(slot); index != 0 {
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

// emitterAxes gives the emitter's axes in the world, as one particle has them.
func (ps *particles) emitterAxes(slot int) Orientation {
	turn := ps.birthTurn(slot)
	if turn == (Orientation{}) {
		return ps.state.placed.Orientation
	}
	return ps.spaceAxes(slot).After(turn)
}

// ownAxes gives the emitter's axes in a particle's own space. They may lie in room.
func (ps *particles) ownAxes(slot int, room *basis) *basis {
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
	if index := ps.followed(slot); index != 0 {
		return roll + ps.state.attached.frames[index].roll
	}
	if in := ps.state; in.emitter.Space == SpaceLocal && in.emitter.Dimensions == 2 {
		roll += exact.Atan2(in.world.axes[0].Y, in.world.axes[0].X)
	}
	return roll
}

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
	space, follows := ps.followerSpace(slot)
	if !follows {
		cs.collide(slot, pull, last)
		return
	}
	previous, position, velocity := ps.store.vector(previousX, slot), ps.store.vector(positionX, slot), ps.store.vector(velocityX, slot)
	from, to := ps.lastMove(slot)
	heading := ps.state.inPlane(space.vector(velocity))
	ps.setVector(previousX, slot, from)
	ps.setVector(positionX, slot, to)
	ps.setVector(velocityX, slot, heading)
	ps.inSimulationSpace = true
	cs.collide(slot, space.vector(pull), last)
	ps.inSimulationSpace = false
	if reached := ps.store.vector(positionX, slot); reached != ps.state.inPlane(to) {
		position = space.pointBack(reached)
	}
	if turned := ps.store.vector(velocityX, slot); turned != heading {
		velocity = space.vectorBack(turned)
	}
	ps.setVector(previousX, slot, previous)
	ps.setVector(positionX, slot, position)
	ps.setVector(velocityX, slot, velocity)
}

// followersToWorld is toWorld for particles that each have a frame.
func (bf *bufferFiller) followersToWorld(b *Buffers, from int, share float32) {
	frames := bf.state.attached.drawnFrames(share)
	indices := bf.store.input(attachmentIndex, from, from+b.Len())
	f := &frames[bf.store.columns[attachmentIndex].constant%uint32(len(frames))]
	own := asBits(indices.Values)
	x := b.X
	y, z, widths, heights, rotations := b.Y[:len(x)], b.Z[:len(x)], b.Width[:len(x)], b.Height[:len(x)], b.Rotation[:len(x)]
	for i := range x {
		if own != nil {
			f = &frames[own[i]]
		}
		px, py, pz := x[i], y[i], z[i]
		x[i] = f.origin.X + (float32(f.axes[0].X*px) + float32(f.axes[1].X*py) + float32(f.axes[2].X*pz))
		y[i] = f.origin.Y + (float32(f.axes[0].Y*px) + float32(f.axes[1].Y*py) + float32(f.axes[2].Y*pz))
		z[i] = f.origin.Z + (float32(f.axes[0].Z*px) + float32(f.axes[1].Z*py) + float32(f.axes[2].Z*pz))
		widths[i] *= f.scale
		heights[i] *= f.scale
		rotations[i] += f.roll
	}
	if bf.state.emitter.Dimensions == 2 {
		clear(z)
	}
	boundAll(x, y, z, widths)
	boundAll(heights, heights, heights, heights)
}

// fillInherited adds the roll that particles were born with, and gives the axes that were asked for.
func (bf *bufferFiller) fillInherited(b *Buffers, from int, share float32) {
	at := bf.state.attached
	if !bf.store.isZero(birthRoll) {
		for i := range b.Rotation {
			b.Rotation[i] += bf.store.float(birthRoll, from+i)
		}
	}
	if b.Extras&ExtraAxes == 0 {
		return
	}
	b.Axes, b.Turns = reuse.Resized(b.Axes, b.Len()), reuse.Resized(b.Turns, b.Len())
	frames := at.drawnFrames(share)
	for i := range b.Axes {
		slot := from + i
		index := bf.particles.followed(slot)
		b.Turns[i] = bf.store.float(birthRoll, slot) + frames[index].roll
		if index == 0 {
			b.Axes[i] = bf.particles.emitterAxes(slot)
		} else {
			b.Axes[i] = at.drawnPose(&at.list[index], share).Orientation.After(bf.particles.birthTurn(slot))
		}
	}
}
