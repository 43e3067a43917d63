package effekseer

import (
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
