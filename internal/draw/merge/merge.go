package merge

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// ByEmitter sorts the batches of several frames, given one frame after another, into the order in which
// one frame draws its emitters. Within an emitter, each frame is drawn whole over those before it.
func ByEmitter(batches []render.Batch) {
	// Solids come first only where they hide everything else, which is in three dimensions.
	solidsFirst := !slices.ContainsFunc(batches, func(b render.Batch) bool { return !b.DepthTested })
	slices.SortStableFunc(batches, func(a, b render.Batch) int {
		switch first := a.Blend == render.BlendOpaque; {
		case !solidsFirst || first == (b.Blend == render.BlendOpaque):
			return a.Emitter - b.Emitter
		case first:
			return -1
		}
		return 1
	})
}

// AsOneInstance arranges the batches of several frames, oldest first, as though one instance had
// spawned all their particles: an emitter's bands lie under its quads, which follow its draw order.
// It reorders the batches that it is given.
func AsOneInstance(batches []render.Batch, fx *effect.Effect, camera render.Camera) (merged []render.Batch) {
	ByEmitter(batches)
	for len(batches) > 0 {
		emitter := batches[0].Emitter
		var quads []render.Batch
		for ; len(batches) > 0 && batches[0].Emitter == emitter; batches = batches[1:] {
			if len(batches[0].Instances) > 0 {
				quads = append(quads, batches[0])
			} else {
				merged = append(merged, batches[0])
			}
		}
		e := &fx.Emitters[emitter]
		if e.Render.Order == effect.OrderYoungestFirst {
			slices.Reverse(quads)
		}
		switch {
		case len(quads) < 2:
		case e.Render.Order == effect.OrderDepth:
			quads = []render.Batch{farthestFirst(joined(quads), camera)}
		case e.Material.Distortion != nil: // One batch would bend the last one's colour.
			quads = []render.Batch{joined(quads)}
		}
		merged = append(merged, quads...)
	}
	return merged
}
