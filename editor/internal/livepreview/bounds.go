package livepreview

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/render"
)

const (
	samplesPerBatch = 200  // about how many particles or vertices of a batch are looked at
	outlierShare    = 0.02 // of an emitter's opacity, left out on each side
	solidShare      = 0.8  // of a quad; textures fade out before its edge
)

// A visibleBounds finds the box that holds most of the visible particles of some frames. With exact
// bounds, one falling spark would make the camera zoom far out.
type visibleBounds struct {
	emitters map[int]*reaches
}

// reaches holds how far each particle reaches along each axis, backwards and forwards.
type reaches struct{ backwards, forwards [3][]reachSample }

type reachSample struct {
	reach   float64
	opacity uint8
}

func (b *visibleBounds) add(frame *render.Frame) {
	for _, batch := range frame.Batches {
		note := func(position [3]float32, reach float64, opacity uint8) {
			at := orbit.VectorOf(position)
			if finite := at.Length()+reach < math.Inf(1); finite && opacity > 0 {
				b.reachesOf(batch.Emitter).add(at, reach, opacity)
			}
		}
		radius := visibleRadius(&batch)
		visitSample(batch.Instances, func(p render.Instance) {
			reach := radius * max(math.Abs(float64(p.Size[0])), math.Abs(float64(p.Size[1])))
			if batch.Mesh == nil {
				// Of a faint glow, only the middle shows.
				reach *= math.Sqrt(float64(p.Color.A) / math.MaxUint8)
			}
			note(p.Position, reach, p.Color.A)
		})
		visitSample(batch.Strip2D, func(v render.Vertex2D) { note([3]float32{v.Position[0], v.Position[1]}, 0, v.Color.A) })
		visitSample(batch.Strip3D, func(v render.Vertex3D) { note(v.Position, 0, v.Color.A) })
	}
}

// visitSample visits evenly spaced items. The spacing is odd, so that both edges of a strip are sampled.
func visitSample[T any](all []T, visit func(T)) {
	for i := 0; i < len(all); i += len(all)/samplesPerBatch | 1 {
		visit(all[i])
	}
}

// visibleRadius gives how far a batch's shape shows from its pivot, at size 1.
func visibleRadius(batch *render.Batch) float64 {
	if batch.Mesh == nil {
		return solidShare/2 + orbit.FromVec3(batch.Pivot).Length()
	}
	return extent.OfBatch(batch).Radius
}

func (b *visibleBounds) reachesOf(emitter int) *reaches {
	if b.emitters == nil {
		b.emitters = map[int]*reaches{}
	}
	if b.emitters[emitter] == nil {
		b.emitters[emitter] = &reaches{}
	}
	return b.emitters[emitter]
}

func (r *reaches) add(at orbit.Vector, reach float64, opacity uint8) {
	for axis := range at {
		r.backwards[axis] = append(r.backwards[axis], reachSample{reach - at[axis], opacity})
		r.forwards[axis] = append(r.forwards[axis], reachSample{reach + at[axis], opacity})
	}
}

// farthest gives the longest reach, once the outliers are left out.
func farthest(all []reachSample) float64 {
	slices.SortFunc(all, func(a, b reachSample) int { return cmp.Compare(b.reach, a.reach) })
	var outliers float64
	for _, e := range all {
		outliers += float64(e.opacity) * outlierShare
	}
	for ; len(all) > 1 && float64(all[0].opacity) <= outliers; all = all[1:] {
		outliers -= float64(all[0].opacity)
	}
	return all[0].reach
}

func (b *visibleBounds) box() (box orbit.Box, ok bool) {
	for _, e := range b.emitters {
		for axis := range box.Min {
			low, high := -farthest(e.backwards[axis]), farthest(e.forwards[axis])
			if ok {
				low, high = min(low, box.Min[axis]), max(high, box.Max[axis])
			}
			box.Min[axis], box.Max[axis] = low, high
		}
		ok = true
	}
	return box, ok
}
