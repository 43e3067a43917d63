package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/orbit"
	"github.com/fxeditor/fxeditor/render"
)

const (
	mostPerBatch = 200  // particles looked at in one batch
	strayShare   = 0.02 // of an emitter's opacity, left out on each side
	solidShare   = 0.8  // of a quad; textures fade out before its edge
)

// A crowd finds where the visible particles of some frames are. Plain bounds
// would let one falling spark shrink the effect to a dot.
type crowd struct {
	emitters map[int]*edges
}

// edges holds how far each particle reaches along each axis, backwards and forwards.
type edges struct{ backwards, forwards [3][]edge }

type edge struct {
	reach   float64
	opacity uint8
}

func (c *crowd) add(frame *render.Frame) {
	for _, batch := range frame.Batches {
		for i := 0; i < len(batch.Instances); i += len(batch.Instances)/mostPerBatch + 1 {
			particle := &batch.Instances[i]
			at := orbit.VectorOf(particle.Position)
			reach := math.Abs(float64(max(particle.Size[0], particle.Size[1]))) * solidShare / 2
			if finite := at.Length()+reach < math.Inf(1); finite && particle.Color.A > 0 {
				c.edgesOf(batch.Emitter).add(at, reach, particle.Color.A)
			}
		}
	}
}

func (c *crowd) edgesOf(emitter int) *edges {
	if c.emitters == nil {
		c.emitters = map[int]*edges{}
	}
	if c.emitters[emitter] == nil {
		c.emitters[emitter] = &edges{}
	}
	return c.emitters[emitter]
}

func (e *edges) add(at orbit.Vector, reach float64, opacity uint8) {
	for axis := range at {
		e.backwards[axis] = append(e.backwards[axis], edge{reach - at[axis], opacity})
		e.forwards[axis] = append(e.forwards[axis], edge{reach + at[axis], opacity})
	}
}

// farthest gives the longest reach, once the strays are left out.
func farthest(all []edge) float64 {
	slices.SortFunc(all, func(a, b edge) int { return cmp.Compare(b.reach, a.reach) })
	var strays float64
	for _, e := range all {
		strays += float64(e.opacity) * strayShare
	}
	for ; len(all) > 1 && float64(all[0].opacity) <= strays; all = all[1:] {
		strays -= float64(all[0].opacity)
	}
	return all[0].reach
}

func (c *crowd) box() (box orbit.Box, ok bool) {
	for _, e := range c.emitters {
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
