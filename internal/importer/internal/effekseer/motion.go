package effekseer

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// A motion is a particle's location, rotation and scale within its parent's frame.
type motion struct {
	location, rotation, scale channels
	// easing is the location's, if it has one.
	easing *tree.Element
	// axis, if set, is what the rotation's Z is about.
	axis spans
	// facing, if set, takes the place of the rotation.
	facing effect.Facing
	// uniform is set if each particle has one scale for all its axes.
	uniform bool
}

func (c *conversion) readMotion(n *node) (m motion) {
	c.readLocation(n, &m)
	c.readRotation(n, &m)
	c.readScale(n, &m)
	return m
}

func (c *conversion) readLocation(n *node, m *motion) {
	switch kind, e := n.At("LocationValues").Choose("Type", 0, "Fixed", "PVA", "Easing", "LocationFCurve", "NurbsCurve", "ViewOffset"); kind {
	case 0:
		m.location = fixedChannels(readVec(e, "Location", 0))
	case 1:
		m.location = eachAxis(func(axis string) channel { return readPVA(e, "Location", axis, 0) })
	case 2:
		m.location = eachAxis(func(axis string) channel { return readEased(e, axis, 0, n.life) })
		m.easing = e
	case 3:
		m.location = eachAxis(func(axis string) channel { return c.readKeyed(e.At("FCurve/Keys"), axis, 0, n.life) })
	default:
		e.Skip("")
		c.note(n, draft.LeftOut, "LocationValues", "particles cannot follow a NURBS curve or the camera, so they stay where they are born")
	}
}

func (c *conversion) readRotation(n *node, m *motion) {
	values := n.At("RotationValues")
	kind, e := values.Choose("Type", 0, "Fixed", "PVA", "Easing", "AxisPVA", "AxisEasing", "RotationFCurve", "RotateToViewpoint", "Velocity")
	switch kind {
	case 0:
		m.rotation = fixedChannels(readVec(e, "Rotation", 0))
	case 1:
		m.rotation = eachAxis(func(axis string) channel { return readPVA(e, "Rotation", axis, 0) })
	case 2:
		m.rotation = eachAxis(func(axis string) channel { return readEased(e, axis, 0, n.life) })
	case 3:
		m.rotation[2] = readPVA(e, "Rotation", "", 0)
	case 4:
		m.rotation[2] = readEased(e.At("Easing"), "", 0, n.life)
	case 5:
		m.rotation = eachAxis(func(axis string) channel { return c.readKeyed(e.At("FCurve/Keys"), axis, 0, n.life) })
	case 6:
		m.facing = effect.FacingCamera
		if len(n.children) > 0 {
			c.note(n, draft.Approximated, "RotationValues", "children do not take their parent's turn towards the camera")
		}
	case 7:
		m.facing = effect.FacingVelocity
	default:
		c.note(n, draft.LeftOut, "RotationValues", "type %d is unknown", kind)
	}
	if kind == 3 || kind == 4 {
		if m.axis = readSpans(e, "Axis", vec{1: 1}); m.axis == (spans{}) {
			m.axis[1] = exactly(1)
		}
	}
}

func (c *conversion) readScale(n *node, m *motion) {
	single := func(ch channel) {
		m.scale = channels{ch, ch, ch}
		m.uniform = true
	}
	switch kind, e := n.At("ScalingValues").Choose("Type", 0, "Fixed", "PVA", "Easing", "SinglePVA", "SingleEasing", "FCurve", "SingleFCurve"); kind {
	case 0:
		m.scale = fixedChannels(readVec(e, "Scale", 1))
	case 1:
		m.scale = eachAxis(func(axis string) channel { return readPVA(e, "Scale", axis, 1) })
	case 2:
		m.scale = eachAxis(func(axis string) channel { return readEased(e, axis, 1, n.life) })
		// Axes in one random group share their draw.
		if e.Bool("IsRandomGroupEnabled", false) && e.Int("RandomGroupX", 0) == e.Int("RandomGroupY", 1) {
			first, last := m.scale.at(0), m.scale.at(n.life)
			m.uniform = isUniform(first.mean()) && isUniform(last.mean())
		}
	case 3:
		single(readPVA(e, "Scale", "", 1))
	case 4:
		single(readEased(e, "", 1, n.life))
	case 5:
		m.scale = eachAxis(func(axis string) channel { return c.readKeyed(e.At("FCurve/Keys"), axis, 1, n.life) })
	case 6:
		single(c.readKeyed(e.At("Keys"), "S", 1, n.life))
	default:
		single(channel{start: exactly(1)})
		c.note(n, draft.LeftOut, "ScalingValues", "type %d is unknown", kind)
	}
	if n.drawing == drawsSprite && len(n.children) == 0 {
		m.scale[2] = m.scale[0] // A sprite has no depth.
	}
	m.uniform = m.uniform || sameForAll(m.scale[0], m.scale[1], n.life) && sameForAll(m.scale[0], m.scale[2], n.life)
}

// sameForAll reports whether two channels are equal all through a life, in every particle.
func sameForAll(a, b channel, life float64) bool {
	const steps = 32
	for i := range steps + 1 {
		if age := life * float64(i) / steps; a.at(age) != b.at(age) || a.at(age).random() {
			return false
		}
	}
	return true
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
