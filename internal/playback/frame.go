package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/exact"
	"github.com/fxeditor/fxeditor/render"
)

// Frame gives what there is to draw. It is valid until this instance's next Frame.
func (in *Instance) Frame(camera render.Camera) *render.Frame {
	frame := in.builder.Begin(camera)
	AddTo(&in.builder, in)
	return frame
}

// AddTo puts instances of one program in a frame that is being built, with one batch for each
// emitter and mode.
func AddTo(builder *render.Builder, instances ...*Instance) {
	if len(instances) == 0 {
		return
	}
	for i := range instances[0].emitters {
		look := &instances[0].emitters[i].look
		for _, in := range instances {
			if look.ribbon {
				builder.AddRibbon(i, in.emitters[i].sim, look.band, in.fraction)
			} else if look.band != nil {
				builder.AddTrails(i, in.emitters[i].sim, look.band, in.fraction)
			}
		}
		for _, in := range instances {
			if look.style != nil {
				builder.Add(i, in.emitters[i].sim, look.style, in.fraction)
			}
		}
	}
}

const blockSize = 512

// eachBlock visits a simulation's render buffers a block at a time.
func (in *Instance) eachBlock(sim *engine.Simulation, fraction float64, visit func(b *engine.Buffers)) {
	for from := 0; from < sim.Count(); from += blockSize {
		sim.Fill(&in.buffers, from, from+blockSize, fraction)
		visit(&in.buffers)
	}
}

// Bounds gives a box round the live particles as drawn, from any side; ok is false if there are none.
func (in *Instance) Bounds() (low, high [3]float32, ok bool) {
	for i := range in.emitters {
		in.eachBlock(in.emitters[i].sim, in.fraction, func(b *engine.Buffers) {
			for p := range b.Len() {
				reach := float32(exact.Sqrt(float32(b.Width[p]*b.Width[p])+float32(b.Height[p]*b.Height[p])) / 2)
				centre := [3]float32{b.X[p], b.Y[p], b.Z[p]}
				if !ok {
					low, high, ok = centre, centre, true
				}
				for axis, at := range centre[:in.program.effect.Dimensions] {
					low[axis], high[axis] = min(low[axis], at-reach), max(high[axis], at+reach)
				}
			}
		})
	}
	return low, high, ok
}
