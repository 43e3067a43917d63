package stage

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/orbit"
	"github.com/fxeditor/fxeditor/render"
)

const (
	mostPerBatch = 200  // particles looked at in one batch
	faintest     = 12   // the least alpha that counts as seen
	strayShare   = 0.03 // of an emitter's particles, left out on each side
	solidShare   = 0.8  // of a quad; textures fade out before its edge
)

// A crowd finds where the visible particles of some frames are. Plain bounds
// would let one falling spark shrink the effect to a dot.
type crowd struct {
	emitters map[int]*edges
}

type edges struct{ low, high [3][]float64 }

func (c *crowd) add(frame *render.Frame) {
	for _, batch := range frame.Batches {
		for i := 0; i < len(batch.Instances); i += len(batch.Instances)/mostPerBatch + 1 {
			particle := &batch.Instances[i]
			at := orbit.VectorOf(particle.Position)
			reach := math.Abs(float64(max(particle.Size[0], particle.Size[1]))) * solidShare / 2
			if finite := at.Length()+reach < math.Inf(1); finite && particle.Color.A >= faintest {
				c.edgesOf(batch.Emitter).add(at, reach)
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

func (e *edges) add(at orbit.Vector, reach float64) {
	for axis := range at {
		e.low[axis] = append(e.low[axis], at[axis]-reach)
		e.high[axis] = append(e.high[axis], at[axis]+reach)
	}
}

func (c *crowd) box() (box orbit.Box, ok bool) {
	for _, e := range c.emitters {
		for axis := range box.Min {
			lows, highs := e.low[axis], e.high[axis]
			slices.Sort(lows)
			slices.Sort(highs)
			strays := int(float64(len(lows)) * strayShare)
			low, high := lows[strays], highs[len(highs)-1-strays]
			if ok {
				low, high = min(low, box.Min[axis]), max(high, box.Max[axis])
			}
			box.Min[axis], box.Max[axis] = low, high
		}
		ok = true
	}
	return box, ok
}
