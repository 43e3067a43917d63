package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A particle that follows its parent is simulated in that parent's frame, as a local particle is in its emitter's,
// so a step costs it nothing more. Forces, colliders, trails and path marks stay in simulation space, and meet
// it through the functions of follower.go.

// A framePose places the frame that children follow in the world.
type framePose struct {
	Transform
	stretch Vec3
	roll    float32
	// proportions are the part of the stretch that is the parent's, which pictures take too. They are zero without InheritStretch.
	proportions Vec3
}

// A followedFrame is a framePose made ready for many particles. Its axes hold the scale and the stretch.
// kernel.Follow reads it as 14 numbers in this order.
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
	return framePose{p.Lerp(to.Transform, share), p.stretch.lerp(to.stretch, share), lerpAngle(p.roll, to.roll, share), p.proportions.lerp(to.proportions, share)}
}

// lerpAngle turns the short way.
func lerpAngle(from, to, share float32) float32 {
	turned := to - from
	if exact.Abs(turned) > exact.Turn/2 {
		turned = float32(math.Remainder(float64(turned), exact.Turn))
	}
	return to - float32(turned*(1-share))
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

// follow brings the frame to where the parent now is.
func (a *attachment) follow(in *instance, l *ParentLink) {
	arm := a.arm
	a.now, a.arm = in.followedPose(l, a)
	if !a.alive {
		return
	}
	a.drift = a.velocity
	if arm != a.arm {
		a.drift = a.drift.Add(in.perSecond(a.arm.Sub(arm))).bound(farthest)
	}
}

// perSecond gives the velocity of a move that took the last step.
func (in *instance) perSecond(move Vec3) Vec3 {
	if in.clock.dt == 0 {
		return Vec3{}
	}
	return move.Scale(float32(min(1/in.clock.dt, largest)))
}

// followedPose gives the frame of a parent's children, and its offset from the parent. In SpaceLocal it holds the
// emitter's pose and scale too.
func (in *instance) followedPose(l *ParentLink, a *attachment) (p framePose, arm Vec3) {
	p = framePose{Transform: Transform{Position: a.parent.Position, Scale: 1}, stretch: noStretch}
	if l.InheritRotation {
		p.Orientation = a.parent.Orientation
		p.roll = a.parent.roll
	}
	if l.InheritSize {
		side := a.parent.Scale
		if l.InheritStretch {
			side, p.proportions = proportions(a.parent.size)
			p.stretch = p.proportions
		}
		p.Scale = min(max(float32(side*l.Mount.scale())/in.transform.scale(), leastScale), largest)
	}
	if in.emitter.Space == SpaceWorld {
		return p, arm
	}
	host := in.transform
	if l.Sibling {
		host = in.host(a.site)
	}
	if !l.InheritRotation {
		p.Orientation = host.Orientation
	}
	if l.InheritSize {
		host.Scale = in.transform.Scale // The parent's width holds that of its site.
	}
	var pose poseSample
	if l.Life && in.emitter.posesEachPlaying {
		pose = a.playing.poseAt(in, a.playing.timeAt(in, l, a.ended))
	} else {
		pose = in.sitePose(a.site, a.ended)
	}
	p.Scale = min(max(float32(p.Scale*host.scale()), 1/largest), largest)
	p.Position = Vec3{}
	mounted := l.mounted(pose).Transform
	if p.proportions != (Vec3{}) {
		mounted.Position = mounted.Position.times(p.proportions)
		p.proportions = stretchAlong(p.proportions, mounted.Orientation)
		pose.stretch = pose.stretch.times(p.proportions)
	}
	p.Transform = p.after(mounted)
	arm = p.Position.bound(farthest)
	p.Position = a.parent.Position.Add(arm).bound(farthest)
	p.stretch = pose.stretch
	if in.emitter.Dimensions == 2 {
		p.roll = p.Orientation.angleAboutZ()
	}
	return p, arm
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

// placeFrame readies an attachment's frames for the step. One that has jumped, or been carried with its emitter,
// sweeps nothing on that way.
func (at *attachments) placeFrame(index uint32, jumped, carried bool) {
	a := &at.list[index]
	local := at.sim.state.emitter.Space == SpaceLocal
	if jumped {
		a.parentBefore = a.parent
	}
	if !at.sim.links[a.link].Follow {
		if jumped && !local {
			a.ribbon.piece++
		}
		at.frames[index] = at.frames[0]
		at.previous[index] = at.frames[0]
		return
	}
	at.previous[index] = at.frames[index]
	if a.still {
		return
	}
	if jumped || carried && local {
		at.previous[index] = a.before.frame()
	}
	at.frames[index] = a.now.frame()
}
