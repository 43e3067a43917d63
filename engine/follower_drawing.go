package engine

import (
	"sync"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// drawnFrames are the attachments' frames at the moment last asked for. The workers that build a frame all ask for
// one moment, so the first works them out and the others only read.
type drawnFrames struct {
	lock   sync.Mutex
	moment drawnMoment
	frames []followedFrame
	turns  []Orientation
}

// A drawnMoment is all that the drawn frames depend on between two steps. The zero value matches none.
type drawnMoment struct {
	set     bool
	share   float32
	owner   Transform
	emitter followedFrame
}

// framesAt gives the frames, share of the way through the last step.
func (at *attachments) framesAt(share float32) []followedFrame {
	in := &at.sim.state
	if share >= 1 && in.transform == at.owner && in.emitterFrame(1) == at.frames[0] {
		return at.frames
	}
	return at.drawnAt(share).frames
}

// drawnAt does not interpolate the owner's transform, as drawnFrame does not.
func (at *attachments) drawnAt(share float32) *drawnFrames {
	in := &at.sim.state
	d := &at.drawn
	moment := drawnMoment{true, share, in.transform, in.emitterFrame(share)}
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.moment == moment {
		return d
	}
	d.moment = moment
	d.frames = reuse.Resized(d.frames, len(at.list))
	d.turns = reuse.Resized(d.turns, len(at.list))
	move, moved := ownersMove(at.owner, in.transform)
	for index := range at.list {
		a := &at.list[index]
		carried := a.ridesOwner && moved
		switch {
		case index == 0 || !a.used || !at.isFollowed(a):
			d.frames[index] = moment.emitter
		case (a.still || share >= 1) && !carried:
			d.frames[index] = at.frames[index]
			d.turns[index] = a.now.Orientation
		default:
			pose := a.now
			if share < 1 {
				pose = a.before.lerp(&a.now, share)
			}
			if carried {
				pose = in.carried(pose, &move, &at.sim.links[a.link])
			}
			d.frames[index] = pose.frame()
			d.turns[index] = pose.Orientation
		}
	}
	return d
}

// followersToWorld is toWorld for particles that each have a frame.
func (bf *bufferFiller) followersToWorld(b *Buffers, from int, share float32) {
	const pairs = int(unsafe.Sizeof(followedFrame{}) / unsafe.Sizeof(kernel.Pair{}))
	frames := bf.state.attached.framesAt(share)
	indexes := bf.store.input(attachmentIndex, from, from+b.Len())
	if indexes.Values == nil {
		b.indexes = reuse.Resized(b.indexes, b.Len())
		indexes.Values = b.indexes
		kernel.Fill(asBits(b.indexes), bf.store.bits(attachmentIndex, from))
	}
	table := unsafe.Slice((*kernel.Pair)(unsafe.Pointer(&frames[0])), len(frames)*pairs)
	kernel.Follow(b.X, b.Y, b.Z, b.Width, b.Height, b.Rotation, table, asBits(indexes.Values), farthest)
	if bf.state.emitter.Dimensions == 2 {
		clear(b.Z)
	}
}

// fillInherited adds the roll that particles were born with, and gives the turns and axes that were asked for.
func (bf *bufferFiller) fillInherited(b *Buffers, from int, share float32) {
	at := bf.state.attached
	if !bf.store.isZero(birthRoll) {
		kernel.Add(b.Rotation, bf.store.input(birthRoll, from, from+b.Len()))
	}
	if b.Extras&(ExtraAxes|ExtraMotion) == 0 {
		return
	}
	frames := at.framesAt(share)
	b.Turns = reuse.Resized(b.Turns, b.Len())
	for i := range b.Turns {
		b.Turns[i] = bf.store.float(birthRoll, from+i) + frames[bf.store.bits(attachmentIndex, from+i)].roll
	}
	if b.Extras&ExtraAxes == 0 {
		return
	}
	turns := at.drawnAt(share).turns
	b.Axes = reuse.Resized(b.Axes, b.Len())
	for i := range b.Axes {
		if index := bf.particles.followed(from + i); index == 0 {
			b.Axes[i] = bf.particles.emitterAxes(from + i)
		} else {
			b.Axes[i] = turns[index].After(bf.particles.birthTurn(from + i))
		}
	}
}
