package engine

import (
	"image/color"
	"math"
	"slices"
)

// A ParentLink says how a simulation's particles take after those of another, which steps before it.
type ParentLink struct {
	// Parent must record deaths if Life, Follow or DieWithParent is set, and have an Attitude for
	// InheritRotation, or for InheritSize with Follow.
	Parent *Simulation

	// Life has the rates and Bursts play once for each parent, on its age and while it lives. Give the
	// simulation PerParent. Without Life, births come from [Simulation.EmitAt].
	Life bool
	// Timed has each such playing keep to the Duration, Loop and Hold, and stop while the simulation is not emitting.
	Timed bool
	// Chance is that of a parent's having a playing. Unset, it is 1. Key picks which parents do.
	Chance Range
	Key    uint32

	// Follow has children live in their parent's moving frame: its position, and its rotation and drawn width if
	// those are inherited. The frame stays where the parent dies.
	Follow        bool
	DieWithParent bool
	// AlongNormal turns the births from a collision so that their +Y is the surface's normal.
	AlongNormal bool

	InheritPosition, InheritRotation, InheritSize, InheritColor bool
	// InheritVelocity is the share of the parent's velocity that is added.
	InheritVelocity Range
}

// attaches reports whether children need to know of their parent after their birth.
func (l *ParentLink) attaches() bool { return l.Life || l.Follow || l.DieWithParent }

func (l *ParentLink) turns() bool { return l.InheritRotation || l.AlongNormal }

type parentOptions struct {
	// PerParent has the rates and Bursts play only for the parents of links with Life, and not for the emitter itself.
	PerParent bool
}

const (
	// attachmentIndex is 0 for a particle with no attachment.
	attachmentIndex attribute = 55
	// These four are the emitter's axes as a particle was born with them, in its own space. All 0 means the emitter's now.
	turnX attribute = 56
	turnY attribute = 57
	turnZ attribute = 58
	turnW attribute = 59
	// birthRoll adds to the drawn rotation.
	birthRoll attribute = 60
)

var parentBehaviour = behaviour{
	order:       247,
	validate:    alwaysValid,
	cpuOnly:     func(o *Options) string { return reasonIf(o.PerParent, "sub-emitters") },
	gpuPriority: 95,
}

// SetParents gives the simulation its links, and keeps the slice. Their values and simulations may change between
// steps, but a link must keep its place and its flags until the next Restart.
func (s *Simulation) SetParents(links []ParentLink) {
	s.links = links
	if s.state.attached == nil && slices.ContainsFunc(links, func(l ParentLink) bool { return l.attaches() || l.turns() }) {
		s.state.attached = newAttachments(s)
	}
}

// EmitAt gives the births that an event of a link's parent sets off. Each stands for weight particles at density 1.
func (s *Simulation) EmitAt(link int, event *Event, count int, weight float32) int {
	l := &s.links[link]
	parent := l.parent(event.Size, event.Tint)
	parent.Time = event.Time
	parent.Position = event.Position
	parent.Velocity = event.Velocity
	parent.Weight = weight
	if at := s.state.attached; l.attaches() || l.turns() {
		parent.frame = at.frameAtEvent(link, event)
	}
	return s.EmitFrom(parent, count)
}

// parent gives what births take from a parent of a size and colour.
func (l *ParentLink) parent(size float32, tint color.NRGBA) Parent {
	parent := Parent{Places: l.InheritPosition || l.Follow, VelocityShare: l.InheritVelocity}
	if l.InheritSize && !l.Follow {
		parent.Size = Exactly(size)
	}
	if l.InheritColor {
		// A parent that fades out as it dies would leave invisible children.
		tint.A = math.MaxUint8
		parent.Tint = SolidTint(tint)
	}
	return parent
}

// A childFrame is the emitter as the newborns of one parent find it, in their own space: that of their
// attachment if they follow it, and else simulation space.
type childFrame struct {
	spawnFrame
	turn quaternion
	roll float32
	// attachment is that of all the births, unless each has its own in attachments.
	attachment  uint32
	attachments []uint32
	// time is the effect time of the parent's playing, if ownTime is set.
	time    float64
	ownTime bool
}

// childFrame puts the emitter's pose on a parent, where it would stand on the Transform. A zero normal is none.
func (in *instance) childFrame(l *ParentLink, parent *particlePose, normal Vec3, pose *poseSample) (c childFrame) {
	o := in.emitter
	host := in.transform
	if l.InheritPosition || l.Follow {
		host.Position = parent.Position
	}
	if l.InheritRotation {
		host.Orientation = parent.Orientation
		c.roll = parent.roll
	}
	inherited := host.Orientation
	if normal != (Vec3{}) {
		host.Orientation = host.Orientation.withYAlong(normal)
		if o.Dimensions == 2 {
			c.roll = host.Orientation.angleAboutZ()
		}
	}
	placed := host.after(pose.Transform)
	c.stretch = noStretch
	switch local := o.Space == SpaceLocal; {
	case l.Follow && local:
		// The attachment's frame holds the pose.
		placed = Transform{Orientation: inherited.After(pose.Orientation).inverse().After(placed.Orientation)}
	case l.Follow:
		host.Position = Vec3{}
		if l.InheritRotation {
			host.Orientation = inherited.inverse().After(host.Orientation)
			c.roll -= parent.roll
		}
		if l.InheritRotation && normal == (Vec3{}) {
			host.Orientation = Orientation{} // Exactly, so that all parents' births can be made together.
		}
		placed = host.after(pose.Transform)
		c.stretch = pose.stretch
	case local:
		placed = Transform{
			Position:    in.posed.unstretched(in.world.pointBack(placed.Position)),
			Orientation: in.placed.Orientation.inverse().After(placed.Orientation),
		}
	default:
		c.stretch = pose.stretch
	}
	if o.Space == SpaceLocal && l.Follow && normal == (Vec3{}) {
		placed.Orientation = Orientation{}
		c.roll = 0
	}
	if o.Space == SpaceLocal && o.Dimensions == 2 {
		c.roll = placed.Orientation.angleAboutZ()
	}
	if o.Aligned && o.Dimensions == 2 {
		c.roll = 0 // Its rotation takes the turn, with the direction of its launch.
	}
	placed.Position = placed.Position.bound(farthest)
	c.frame = placed.frame()
	if l.Follow || l.turns() || pose.Orientation != in.posed.Orientation {
		c.turn = placed.Orientation.unit().packed()
	}
	return c
}

// adopt gives the newborns from a slot on what they keep of their parents. index is the first one's among its births.
func (s *spawner) adopt(from int, parent *Parent, index int64) {
	store := s.store
	c := &childFrame{}
	if parent != nil && parent.frame != nil {
		c = parent.frame
	}
	if c.attachments != nil {
		copy(store.own(attachmentIndex)[from:], c.attachments[index:])
	} else {
		store.fillBits(attachmentIndex, from, store.length, c.attachment)
	}
	for i, part := range c.turn {
		store.fillBits(turnX+attribute(i), from, store.length, math.Float32bits(part))
	}
	store.fillBits(birthRoll, from, store.length, math.Float32bits(c.roll))
}
