package effekseer

import (
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// readColliders reads a node's kill rule and its ground.
func (c *conversion) readColliders(n *node) []effect.Collider {
	colliders := c.readKillRule(n, n.At("KillRulesValues"))
	e := n.At("CollisionsValues")
	if e.Bool("IsGroundCollisionEnabled", e.Bool("IsEnabled", false)) {
		ground := decl.New[effect.Collider]()
		ground.Position.Y = effect.Constant(e.Float("Height", 0))
		ground.Bounce = readSpan(e, "Bounce", 1).number()
		ground.Friction = readSpan(e, "Friction", 0).number()
		ground.LifeLoss = readSpan(e, "LifetimeReductionPerCollision", 0).number()
		if e.Int("WorldCoordinateSyatem", 0) == 1 {
			ground.Space = effect.AnchorWorld
		}
		colliders = append(colliders, ground)
	}
	if e.Bool("IsSceneCollisionEnabled", e.Bool("IsSceneCollisionWithExternal", false)) {
		c.note(n, draft.LeftOut, "CollisionsValues", "to hit the game's scene, give the emitter a collider with game set")
	}
	n.Skip("KillRulesValues", "CollisionsValues")
	return colliders
}

func (c *conversion) readKillRule(n *node, e *tree.Element) (colliders []effect.Collider) {
	solid := decl.New[effect.Collider]()
	solid.Kill = true
	// beyond kills all that is farther than a distance from a point, along one of +X, -X, +Y, -Y, +Z and -Z.
	beyond := func(side int, from vec, distance float64) effect.Collider {
		outwards := unturned[side/2].times(float64(1 - side%2*2))
		plane := solid
		plane.Position = from.plus(outwards.times(distance)).vector()
		plane.Normal = outwards.times(-1).vector()
		return plane
	}
	switch e.Int("Type", 0) {
	case 1:
		centre, half := readVec(e, "BoxCenter", 0), readVec(e, "BoxSize", 0.5)
		if !e.Bool("BoxIsKillInside", false) {
			for side := range 6 {
				colliders = append(colliders, beyond(side, centre, half[side/2]))
			}
			return colliders
		}
		size := half.times(2).vector()
		solid.Type = effect.ColliderBox
		solid.Position = centre.vector()
		solid.Size = effect.Scale{X: size.X, Y: size.Y, Z: size.Z}
	case 2:
		solid = beyond(min(max(e.Int("PlaneAxis", 2), 0), 5), vec{}, e.Float("PlaneOffset", 1))
	case 3:
		if !e.Bool("SphereIsKillInside", false) {
			c.note(n, draft.LeftOut, "KillRulesValues", "particles do not die on leaving a sphere")
			return nil
		}
		solid.Type = effect.ColliderSphere
		solid.Position = readVec(e, "SphereCenter", 0).vector()
		solid.Radius = effect.Constant(e.Float("SphereRadius", 1))
	default:
		return nil
	}
	return []effect.Collider{solid}
}
