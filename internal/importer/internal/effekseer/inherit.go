package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// An influence is how a parent's location, rotation or scale acts on its children.
type influence int

// The other values take nothing from the parent.
const (
	atBirth      influence = 1
	always       influence = 2
	rootOnly     influence = 3
	steers       influence = 4
	steersFromIt influence = 5
)

func (i influence) inherits() bool { return i == atBirth || i == always }

// A binding is what a node takes from its parent.
type binding struct {
	location, rotation, scale influence
	color                     bool
}

func (c *conversion) readBinding(n *node) binding {
	read := func(key string) influence { return influence(n.Int("CommonValues/"+key+"EffectType", int(always))) }
	b := binding{read("Location"), read("Rotation"), read("Scale"), influence(n.Int("RendererCommonValues/ColorInheritType", 0)).inherits()}
	if b.location == steers || b.location == steersFromIt {
		c.note(n, draft.Approximated, "LocationEffectType", "particles that steer after their parent are carried along with it")
		b.location = always
	}
	if n.isPlainDot() {
		b.rotation = 0
	}
	n.Skip("CommonValues/SteeringBehaviorParam")
	return b
}

// An inheritedFrame is what a node's children can know of the frames of its particles.
type inheritedFrame struct {
	// turned is set if its axes may differ from the effect's, and turning if they change as it ages.
	turned, turning bool
	// moving is set if its origin may move within the effect.
	moving bool
	// scale gives the mean particle's scale in the effect, at an age.
	scale func(age float64) vec
	// scaled is cleared if that is always 1. It is stretched if its axes can differ, and growing if it changes.
	scaled, stretched, growing bool
	// bornSize is the mean of the emitter's size if a child should take each particle's own, and otherwise 0.
	bornSize float64
}

// A tie is how a node's first emitter hangs on its parent.
type tie struct {
	link effect.SubEmitter
	// local is set if the particles move with the effect, though they follow no parent.
	local bool
	// factor is the parent's scale where the link cannot pass it on, so that it is worked into the child's numbers.
	factor vec
	// overTime multiplies that by the parent's age, if it changes.
	overTime curves.Curve
	// frame is that in which the child's particles move.
	frame inheritedFrame
}

func lifeLink() effect.SubEmitter {
	link := decl.New[effect.SubEmitter]()
	link.Event = effect.OnLife
	return link
}

// follows reports whether particles live in their parent's moving frame. The location decides, unless the
// parent stands still.
func (b binding) follows(parent inheritedFrame) bool {
	follow := b.location == always
	if !parent.moving && b.location.inherits() && b.strays(parent, follow) && !b.strays(parent, !follow) {
		return !follow
	}
	return follow
}

// strays reports whether following, or not, gives particles another rotation or scale than they should have.
func (b binding) strays(parent inheritedFrame, follow bool) bool {
	differs := func(i influence) bool { return i.inherits() && (i == always) != follow }
	return differs(b.rotation) && parent.turning || differs(b.scale) && parent.growing
}

func (c *conversion) tieToParent(n *node) tie {
	b, parent := n.binding, n.parent.frame
	t := tie{link: lifeLink(), factor: unitScale, frame: inheritedFrame{scale: func(float64) vec { return unitScale }}}
	if n.parent.parent == nil {
		t.local = b.location == always || b.location == rootOnly
		return t
	}
	follow := b.follows(parent) && n.timing.event == ""
	t.link.Follow = follow
	t.local = b.location == always && !follow
	t.frame.moving = parent.moving && follow
	t.link.InheritPosition = b.location.inherits()
	t.link.InheritRotation = b.rotation.inherits()
	t.link.InheritColor = b.color
	t.link.DieWithParent = n.timing.withParent
	t.frame.turned = parent.turned && b.rotation.inherits()
	t.frame.turning = parent.turning && b.rotation.inherits() && follow
	if b.strays(parent, follow) {
		c.note(n, draft.Approximated, "RotationEffectType, ScaleEffectType", "a parent's rotation and scale act as its location does: always, or at birth")
	}
	if !b.scale.inherits() || !parent.scaled {
		return t
	}
	first := max(n.timing.offset, 0)
	last := finiteOr(min(n.timing.lastBirth(), n.parent.timing.lasts.high), first+n.parent.life)
	born := (first + max(last, first)) / 2
	t.frame.scaled = true
	t.frame.stretched = parent.stretched
	if follow {
		t.link.InheritSize = true
		t.link.InheritStretch = parent.stretched
		t.frame.growing = parent.growing
		if parent.stretched && !n.motion.rotation.areZero() && n.showsItsAxes() {
			c.note(n, draft.Approximated, "ScaleEffectType", "a stretched parent stretches a child that is turned, but does not skew it")
		}
		t.frame.scale = func(age float64) vec { return parent.scale(born + age) }
		return t
	}
	then := parent.scale(born)
	t.factor = then
	t.frame.scale = func(float64) vec { return then }
	if parent.growing && last > first && then.length() > 1e-3 {
		frames := c.draft.Effect.Duration * fps
		t.overTime = fit.Curve(func(share float64) float64 {
			return parent.scale(min(max(share*frames, first), last)).length() / then.length()
		})
	}
	t.link.InheritSize = parent.bornSize > 0
	return t
}

// sizeFactor is the factor for the child's own size, less what the link passes on.
func (t tie) sizeFactor(parent inheritedFrame) vec {
	if t.link.InheritSize && !t.link.Follow {
		return t.factor.times(1 / parent.bornSize)
	}
	return t.factor
}

// frameOf gives the frame of a node's particles, which move within another.
func frameOf(n *node, within inheritedFrame) inheritedFrame {
	m := n.motion
	f := inheritedFrame{
		turned:    within.turned || !m.rotation.areZero() || m.facing != "",
		turning:   within.turning || m.rotation.vary() || m.facing != "",
		growing:   within.growing || m.scale.vary(),
		stretched: within.stretched || !m.uniform,
		scale:     func(age float64) vec { return m.scale.at(age).mean().stretched(within.scale(age)) },
	}
	own := m.scale.at(0)
	f.scaled = within.scaled || f.growing || own.random() || own.mean() != unitScale
	if !within.scaled && !f.growing && own[0].random() && own[0].low >= 0 {
		f.bornSize = math.Abs(own[0].mean())
	}
	return f
}
