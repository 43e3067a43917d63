package transform

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Centre moves an effect so that the place where most of its emitters stand is the origin. A
// sub-emitter's position counts from its parent, and a member's from its group, so those stay; so does one that a
// parameter gives.
func Centre(fx *effect.Effect) *effect.Effect {
	moved := *fx
	moved.Emitters = slices.Clone(fx.Emitters)
	var places []*effect.Vector
	var commonest effect.Vector
	standing := map[effect.Vector]int{}
	graph := fx.Graph()
	placesChild := func(l effect.Link) bool { return l.InheritPosition || l.Follow }
	for i := range moved.Emitters {
		at := &moved.Emitters[i].Position
		if moved.Emitters[i].Group != "" || at.Param+at.X.Param+at.Y.Param+at.Z.Param != "" || slices.ContainsFunc(graph.Parents(i), placesChild) {
			continue
		}
		places = append(places, at)
		standing[*at]++
		if standing[*at] > standing[commonest] {
			commonest = *at
		}
	}
	less := func(n, by effect.Number) effect.Number {
		middle := (by.Min + by.Max) / 2
		return effect.Number{Min: tidy(n.Min - middle), Max: tidy(n.Max - middle)}
	}
	for _, at := range places {
		*at = effect.Vector{X: less(at.X, commonest.X), Y: less(at.Y, commonest.Y), Z: less(at.Z, commonest.Z)}
	}
	return &moved
}
