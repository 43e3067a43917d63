package transform

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Centre gives the place where most of an effect's emitters stand. A sub-emitter's position counts from its
// parent, and a member's from its group, so they have no say; nor has one that a parameter gives.
func Centre(fx *effect.Effect) (x, y, z float64) {
	var commonest effect.Vector
	standing := map[effect.Vector]int{}
	graph := fx.Graph()
	placesChild := func(l effect.Link) bool { return l.InheritPosition || l.Follow }
	for i := range fx.Members(-1) {
		at := &fx.Emitters[i].Position
		if at.Param+at.X.Param+at.Y.Param+at.Z.Param != "" || slices.ContainsFunc(graph.Parents(i), placesChild) {
			continue
		}
		standing[*at]++
		if standing[*at] > standing[commonest] {
			commonest = *at
		}
	}
	return usual(fx, commonest.X), usual(fx, commonest.Y), usual(fx, commonest.Z)
}

// Centred gives the position at which a link of some scale has its effect's [Centre] on the origin.
func Centred(fx *effect.Effect, scale float64) effect.Vector {
	x, y, z := Centre(fx)
	back := func(from float64) effect.Number { return effect.Constant(0 - tidy(from*scale)) } // Not -x, which makes -0.
	return effect.Vector{X: back(x), Y: back(y), Z: back(z)}
}
