package merge

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// ByEmitter sorts the batches of several frames, given one frame after another, so that no emitter is
// drawn over a later one. Within an emitter, each frame is drawn whole over those before it.
func ByEmitter(batches []render.Batch) {
	slices.SortStableFunc(batches, func(a, b render.Batch) int { return a.Emitter - b.Emitter })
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
		switch order := fx.Emitters[emitter].Render.Order; {
		case order == effect.OrderYoungestFirst:
			slices.Reverse(quads)
		case order == effect.OrderDepth && len(quads) > 1:
			quads = []render.Batch{farthestFirst(quads, camera)}
		}
		merged = append(merged, quads...)
	}
	return merged
}

func farthestFirst(batches []render.Batch, camera render.Camera) render.Batch {
	merged := batches[0]
	merged.Instances = nil
	for i := range batches {
		merged.Instances = append(merged.Instances, batches[i].Instances...)
	}
	view := camera.ViewMatrix()
	viewZ := func(p [3]float32) float32 {
		return float32(view[2]*p[0]) + float32(view[6]*p[1]) + float32(view[10]*p[2]) + view[14]
	}
	slices.SortStableFunc(merged.Instances, func(a, b render.Instance) int {
		return cmp.Compare(viewZ(a.Position), viewZ(b.Position))
	})
	return merged
}
