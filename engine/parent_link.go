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
	// InheritStretch, with Follow and InheritSize, takes the parent's drawn height and depth as well as its width. They
	// stretch its children's places and sizes. The Parent's Attitude must have GivesSize, and the child needs an
	// Attitude if its particles are turned.
	InheritStretch bool
	// InheritVelocity is the share of the parent's velocity that is added.
	InheritVelocity Range
	// Tint, unless it is zero, multiplies an inherited colour.
	Tint color.NRGBA
	// Mount moves and turns the emitter's Pose on the parent. Its Scale multiplies only an inherited size.
	Mount Transform

	// Site has each parent stand in for the Transform: it places whatever has AnchorSite. It needs Life, and only
	// one link may have it. With Quiet, its playings keep time but give no births.
	Site, Quiet bool
	// Sibling says that the Parent has a link with Site to the same simulation as this one has. Each child then takes
	// its parent's site, and from that the place, turn, size, colour and time that it does not inherit.
	Sibling bool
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
	if at := s.state.attached; l.attaches() || l.turns() || l.Sibling && s.state.hasSites() {
		parent.frame = at.frameAtEvent(link, event)
		a := &at.list[parent.frame.attachment]
		if l.DieWithParent && !a.alive || at.siteGone(a.site) {
			return 0
		}
		at.inheritFromSite(&parent, l, a.site)
	}
	return s.EmitFrom(parent, count)
}

// parent gives what births take from a parent of a size and colour.
func (l *ParentLink) parent(size float32, tint color.NRGBA) Parent {
	parent := Parent{Places: l.InheritPosition || l.Follow, VelocityShare: l.InheritVelocity}
	if l.InheritSize && !l.Follow {
		parent.Size = Exactly(size * l.Mount.scale())
	}
	if l.InheritColor {
		if l.Tint != (color.NRGBA{}) {
			tint = multiply(tint, l.Tint)
		}
		// A parent that fades out as it dies would leave invisible children.
		tint.A = math.MaxUint8
		parent.Tint = SolidTint(tint)
	}
	return parent
}
