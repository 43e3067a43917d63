package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A particle that follows its parent is simulated in that parent's frame, as a local particle is in its emitter's,
// so a step costs it nothing more. Forces, colliders, trails and path marks stay in simulation space, and meet
// it through the functions of follower.go.

// A framePose places the frame that children follow in the world.
type framePose struct {
	Transform
	stretch Vec3
	roll    float32
}

// A followedFrame is a framePose made ready for many particles. Its axes hold the scale and the stretch.
type followedFrame struct {
	origin      Vec3
	axes        basis
	scale, roll float32
}

// leastScale keeps a frame invertible when its parent has shrunk to nothing.
const leastScale = 1e-6

func (p *framePose) frame() followedFrame {
	f := followedFrame{origin: p.Position, axes: unturned, scale: p.scale(), roll: p.roll}
	if p.Orientation != (Orientation{}) {
		f.axes = p.Orientation.unit().basis()
	}
	for axis, stretch := range p.stretch.axes() {
		f.axes[axis] = f.axes[axis].Scale(exact.Bound(f.scale*stretch, largest))
	}
	return f
}

func (p *framePose) lerp(to *framePose, share float32) framePose {
	turned := float32(math.Remainder(float64(to.roll-p.roll), exact.Turn))
	return framePose{p.Lerp(to.Transform, share), p.stretch.lerp(to.stretch, share), to.roll - float32(turned*(1-share))}
}

func (f *followedFrame) point(p Vec3) Vec3 { return f.origin.Add(f.axes.apply(p)).bound(farthest) }

func (f *followedFrame) vector(v Vec3) Vec3 { return f.axes.apply(v).bound(farthest) }

func (f *followedFrame) pointBack(p Vec3) Vec3 { return f.vectorBack(p.Sub(f.origin)) }

// vectorBack drops what lies along an axis that is stretched to nothing.
func (f *followedFrame) vectorBack(v Vec3) Vec3 {
	along := func(axis Vec3) float32 {
		if square := axis.Dot(axis); square > 1e-30 {
			return v.Dot(axis) / square
		}
		return 0
	}
	return Vec3{along(f.axes[0]), along(f.axes[1]), along(f.axes[2])}.bound(farthest)
}

// emitterFrame maps simulation space into the world, share of the way through the last step.
func (in *instance) emitterFrame(share float32) followedFrame {
	f := followedFrame{axes: unturned, scale: 1}
	if in.emitter.Space == SpaceWorld {
		return f
	}
	world, stretch := in.drawnFrame(share)
	f.origin = world.origin
	f.scale = world.scale
	for axis, stretch := range stretch.axes() {
		f.axes[axis] = world.axes[axis].Scale(exact.Bound(f.scale*stretch, largest))
	}
	if in.emitter.Dimensions == 2 {
		f.roll = exact.Atan2(world.axes[0].Y, world.axes[0].X)
	}
	return f
}

// followedPose gives the frame of a parent's children. In SpaceLocal it holds the emitter's pose and scale too.
func (in *instance) followedPose(l *ParentLink, a *attachment) framePose {
	p := framePose{Transform: Transform{Position: a.parent.Position, Scale: 1}, stretch: noStretch}
	if l.InheritRotation {
		p.Orientation = a.parent.Orientation
		p.roll = a.parent.roll
	}
	if l.InheritSize {
		p.Scale = min(max(a.parent.Scale/in.transform.scale(), leastScale), largest)
	}
	if in.emitter.Space == SpaceWorld {
		return p
	}
	if !l.InheritRotation {
		p.Orientation = in.transform.Orientation
	}
	pose := in.posed
	if l.Life && in.emitter.posesEachPlaying {
		pose = a.playing.poseAt(in, a.playing.timeAt(in, l, a.ended))
	}
	p.Scale = min(max(float32(p.Scale*in.transform.scale()), 1/largest), largest)
	p.Transform = p.after(pose.Transform)
	p.Position = p.Position.bound(farthest)
	p.stretch = pose.stretch
	if in.emitter.Dimensions == 2 {
		p.roll = p.Orientation.angleAboutZ()
	}
	return p
}

// ownersMove gives the transform that takes one of the owner's to another, and whether they differ.
func ownersMove(from, to Transform) (move Transform, moved bool) {
	if from == to {
		return move, false
	}
	return to.after(from.inverse()), true
}

// carried gives a frame as it is once the owner, on which its parent rides, has made a move.
func (in *instance) carried(p framePose, move *Transform, l *ParentLink) framePose {
	local := in.emitter.Space == SpaceLocal
	p.Position = move.Point(p.Position).bound(farthest)
	if local || l.InheritRotation {
		p.Orientation = move.Orientation.After(p.Orientation)
		if in.emitter.Dimensions == 2 {
			p.roll += move.Orientation.angleAboutZ()
		}
	}
	if local {
		p.Scale = min(max(float32(p.scale()*move.scale()), 1/largest), largest)
	}
	return p
}

// placeFrame readies an attachment's frames for the step. One that has jumped sweeps nothing on the way.
func (at *attachments) placeFrame(index uint32, jumped bool) {
	a := &at.list[index]
	if jumped {
		a.parentBefore = a.parent
	}
	if !at.sim.links[a.link].Follow {
		if jumped && at.sim.state.emitter.Space == SpaceWorld {
			a.ribbon.piece++
		}
		at.frames[index] = at.frames[0]
		at.previous[index] = at.frames[0]
		return
	}
	at.previous[index] = at.frames[index]
	if jumped || at.sim.state.emitter.Space == SpaceLocal {
		at.previous[index] = a.before.frame()
	}
	at.frames[index] = a.now.frame()
}

// A drawnMoment is all that the drawn frames depend on between two steps. The zero value matches none.
type drawnMoment struct {
	set     bool
	share   float32
	owner   Transform
	emitter followedFrame
}

// drawnFrames gives the frames, share of the way through the last step. As in drawnFrame, the owner's transform is
// not interpolated.
func (at *attachments) drawnFrames(share float32) []followedFrame {
	in := &at.sim.state
	moment := drawnMoment{true, share, in.transform, in.emitterFrame(share)}
	if share >= 1 && in.transform == at.owner && moment.emitter == at.frames[0] {
		return at.frames
	}
	at.drawnLock.Lock()
	defer at.drawnLock.Unlock()
	if at.drawnAt == moment {
		return at.drawn
	}
	at.drawnAt = moment
	at.drawn = reuse.Resized(at.drawn, len(at.list))
	for index := range at.list {
		at.drawn[index] = moment.emitter
		if a := &at.list[index]; index > 0 && a.used && at.sim.links[a.link].Follow {
			pose := at.drawnPose(a, share)
			at.drawn[index] = pose.frame()
		}
	}
	return at.drawn
}

func (at *attachments) drawnPose(a *attachment, share float32) framePose {
	in := &at.sim.state
	pose := a.now
	if share < 1 {
		pose = a.before.lerp(&a.now, share)
	}
	if !a.ridesOwner {
		return pose
	}
	if move, moved := ownersMove(at.owner, in.transform); moved {
		pose = in.carried(pose, &move, &at.sim.links[a.link])
	}
	return pose
}
