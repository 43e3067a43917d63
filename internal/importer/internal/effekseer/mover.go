package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// setMotion gives an emitter the node's life, motion, size and forces. Its curves span so many frames.
func (c *conversion) setMotion(p *plan, e *effect.Emitter, anchored bool, life float64) {
	m := &mover{Emitter: e, life: life}
	s, f, scale := p.spawning, p.forces, p.motion.scale
	location := p.motion.location
	if s.outwards != nil {
		e.Speed = location[*s.outwards].velocity.times(fps * p.tie.factor[0]).number()
		location[*s.outwards].velocity = span{}
	}
	for i := range location {
		location[i].terms = append([]term(nil), location[i].terms...)
		location[i].add(s.offset[i], 1)
	}
	uniform, turned := p.motion.uniform, p.tie.frame.turned
	if anchored && (s.spokes != nil || s.turn != unturned) {
		// Wind blows along the parent's axes, which the anchor has left behind.
		f.gravity = f.gravity.plus(f.wind)
		turned = true
	} else {
		location = location.transformed(s.turn)
		for i := range location {
			// A field is stepped a frame at a time, and gains half a frame's speed by it.
			location[i].add(channel{velocity: exactly(0.5), acceleration: exactly(1)}, f.wind[i])
		}
	}
	centre := vec{}
	orientation := unturned
	if !anchored {
		factor := p.tie.sizeFactor(p.parent.frame)
		centre = s.centre.stretched(p.tie.factor)
		orientation = s.orientation
		location = location.stretched(p.tie.factor).transformed(orientation.inverse())
		scale = scale.stretched(factor)
		uniform = uniform && isUniform(factor)
		turned = turned || orientation != unturned
		e.SizeOverTime = p.tie.overTime
	}
	plain := p.parent.parent == nil && !anchored && !turned && s.shape.Type == effect.ShapePoint && s.offset.areZero()
	if !plain || f.any() || !p.timing.byLife || !m.setArrival(p.motion.easing) {
		// Gravity serves the acceleration where it has the same axes.
		rides := anchored || p.tie.link.Follow || p.parent.parent == nil && p.tie.local
		asGravity := !turned && (!rides || !p.tie.frame.scaled) || rides && f.gravity == vec{}
		e.Position = centre.plus(orientation.apply(m.setLocation(location, asGravity))).vector()
	}
	if e.Velocity != (effect.Vector{}) {
		e.SpeedOverTime = e.SizeOverTime
	}
	m.setRotation(p.motion.rotation, p.motion.axis)
	m.setSize(scale, uniform)
	if frame := p.tie.frame; (anchored || p.tie.link.Follow) && frame.scaled && f.gravity != (vec{}) {
		// Gravity grows with a followed parent, where Effekseer's does not.
		f.gravity = f.gravity.times(1 / max(math.Abs(frame.scale(life / 2)[0]), 0.01))
		if frame.growing || frame.stretched {
			c.note(p.node, draft.Approximated, "Gravity", "it changes with the parent's scale")
		}
	}
	setForces(e, f)
	if m.byFrames && p.timing.lasts.random() {
		c.note(p.node, draft.Approximated, "Life", "it is random, so curves play faster in short-lived particles and slower in long-lived ones")
	}
}

// A mover writes channels into an emitter whose curves span a life of so many frames.
type mover struct {
	*effect.Emitter
	life float64
	// byFrames is set once a curve over life holds something that goes by frames.
	byFrames bool
}

func (m *mover) curve(ch channel) curves.Curve {
	m.byFrames = m.byFrames || ch.goesByFrames()
	return ch.curve(m.life)
}

// setLocation gives the emitter a path along its own axes. The acceleration becomes gravity, or else a curve.
func (m *mover) setLocation(location channels, asGravity bool) (centre vec) {
	var start, velocity, gravity spans
	var rest [3]curves.Curve
	for i, ch := range location {
		centre[i] = ch.start.mean()
		ch.start = ch.start.plus(exactly(-centre[i]))
		if !ch.start.random() || m.Shape.Type == effect.ShapePoint {
			start[i] = ch.start
			ch.start = span{}
		}
		if asGravity {
			gravity[i] = ch.acceleration.times(fps * fps)
			// A step adds gravity before it moves, which gains half a step's speed on Effekseer's at²/2.
			ch.velocity = ch.velocity.plus(exactly(-ch.acceleration.mean() / 2))
			ch.acceleration = span{}
		}
		velocity[i] = ch.velocity.times(fps)
		ch.velocity = span{}
		rest[i] = m.curve(ch)
	}
	if start.random() {
		m.setBox(start)
	}
	m.Velocity = velocity.vector()
	m.Gravity = gravity.vector()
	m.PositionOverLife = effect.Displacements{X: rest[0], Y: rest[1], Z: rest[2]}
	return centre
}

func (m *mover) setBox(s spans) {
	m.Shape.Type = effect.ShapeBox
	m.Shape.Size = effect.Scale{X: effect.Constant(s[0].width()), Y: effect.Constant(s[1].width()), Z: effect.Constant(s[2].width())}
}

// setArrival eases to a random end, which is drawn apart from the start. It reports whether the easing is of that kind.
func (m *mover) setArrival(e *tree.Element) bool {
	start, end := readSpans(e, "Start", vec{}), readSpans(e, "End", vec{})
	if !end.random() || e.Bool("IsMiddleEnabled", false) || e.Bool("IsIndividualTypeEnabled", false) {
		return false
	}
	if start.random() {
		m.setBox(start)
	}
	m.Position = start.mean().vector()
	ease := channel{terms: []term{{amount: exactly(1), shape: readEasing(e)}}}
	m.Arrive = &effect.Arrive{At: end.vector(), Ease: ease.curve(1), Space: effect.AnchorEffect}
	return true
}

// setRotation relies on a rotation about Z coming before the tilts about X and Y, as it does in Effekseer.
func (m *mover) setRotation(rotation channels, axis spans) {
	var start, velocity spans
	var rest [3]curves.Curve
	for i, ch := range rotation {
		start[i] = ch.start
		velocity[i] = ch.velocity.times(fps)
		rest[i] = m.curve(channel{acceleration: ch.acceleration, terms: ch.terms})
	}
	m.Rotation = start[2].number()
	m.AngularVelocity = velocity[2].number()
	m.RotationOverLife = rest[2]
	m.Render.Tilt = spans{start[0], start[1]}.vector()
	m.Render.TiltVelocity = spans{velocity[0], velocity[1]}.vector()
	m.Render.TiltOverLife = effect.Tilts{X: rest[0], Y: rest[1]}
	m.Render.SpinAxis = axis.vector()
}
