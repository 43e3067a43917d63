package unity

import (
	"strconv"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

func (m *emitter) collision() {
	const planes = 0
	n := m.module("CollisionModule")
	if n == nil {
		return
	}
	solid := m.collisionResponse(n)
	if n.Get("type").Int() != planes {
		solid.Game = true
		solid.Position.Y = effect.Constant(min(m.pose.position[1], 0) - 1)
		m.to.Colliders = append(m.to.Colliders, solid)
		m.note(draft.Approximated, "Collision", "particles hit the game's own solids; elsewhere a floor one unit down stands in for the scene")
		return
	}
	const oldSlots = 6
	refs := append([]*serial.Node(nil), n.Get("m_Planes").Items()...)
	for i := range oldSlots {
		refs = append(refs, n.Get("plane"+strconv.Itoa(i)))
	}
	for _, ref := range refs {
		if plane, ok := m.conversion.poseAt(ref); ok && len(m.to.Colliders) < limits.Attachments {
			solid.Position = vec(plane.position).mirrored().setting()
			solid.Normal = vec(plane.axes[1]).mirrored().setting()
			m.to.Colliders = append(m.to.Colliders, solid)
		} else if ref.Ref().ID != 0 {
			m.note(draft.Missing, "Collision Planes", "a plane is not part of the prefab")
		}
	}
}

func (m *emitter) collisionResponse(n *serial.Node) effect.Collider {
	// Older versions have plain numbers under other keys.
	share := func(setting, key, old string, absent float64) quantity {
		q := readQuantity(n.Get(key), n.Get(old).FloatOr(absent)).mapped(positive)
		if q.peak() > 1 {
			m.note(draft.Approximated, setting, "it is held to 1")
		}
		number := m.steady(setting, q.mapped(func(x float64) float64 { return min(x, 1) }))
		return ranging(number.Min, number.Max)
	}
	dampen := share("Collision Dampen", "m_Dampen", "dampen", 0)
	solid := decl.New[effect.Collider]()
	solid.Bounce = share("Collision Bounce", "m_Bounce", "bounce", 1).multiplied(dampen.mapped(func(x float64) float64 { return 1 - x })).number()
	solid.Friction = dampen.number()
	if loss := share("Collision Lifetime Loss", "m_EnergyLossOnCollision", "energyLossOnCollision", 0); loss.is(1) {
		solid.Kill = true
	} else {
		solid.LifeLoss = loss.number()
	}
	radius := m.widestSide().mean() * m.place.unit() / 2 * bounded(n.Get("radiusScale").Float())
	solid.Margin = effect.Constant(max(radius, n.Get("particleRadius").Float(), 0))
	const noTopSpeed = 10000
	if slowest, fastest := n.Get("minKillSpeed").Float(), n.Get("maxKillSpeed").FloatOr(noTopSpeed); slowest > 0 || fastest < noTopSpeed {
		m.note(draft.LeftOut, "Collision Kill Speeds", "no particle dies of its speed after a hit")
	}
	return solid
}
