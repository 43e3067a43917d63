package render

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/engine/gpudata"
)

// A GPUEmitter is a simulation that was offloaded. A renderer runs the steps in its GPUState, and
// builds the instances of the batch with the same Emitter. There is no such batch while it has no particles.
type GPUEmitter struct {
	// Emitter is the emitter's place in its effect.
	Emitter int
	// Simulation and Style are the same in every frame, so a renderer can know the emitter by them.
	Simulation *engine.Simulation
	Style      *Style
	// Moment and Facing are what building this frame's instances needs. They are set only in a Frame.
	Moment gpudata.Moment
	Facing gpudata.Facing
}

// addOffloaded is Add for a simulation whose particles are on a GPU.
func (b *Builder) addOffloaded(emitter int, sim *engine.Simulation, style *Style, fraction float64) {
	b.frame.GPU = append(b.frame.GPU, GPUEmitter{
		Emitter: emitter, Simulation: sim, Style: style,
		Moment: sim.GPUMoment(fraction), Facing: b.view.gpuFacing(sim, style),
	})
	if sim.Count() > 0 {
		b.startInstances(emitter, sim, style)
		if style.hasValues() {
			// The GPU makes no records, so rows that would vary keep their defaults.
			sources := [...]source{{sim: sim, tracks: style.Tracks}}
			b.startValues(sources[:], style)
			batch, _ := b.last()
			batch.Values.Varying = 0
		}
		b.lastStyle = nil // No other simulation may join this batch.
	}
}

func (v *view) gpuFacing(sim *engine.Simulation, style *Style) gpudata.Facing {
	axes := sim.Placement().Orientation
	if mirrored, _ := sim.Mirrored(); mirrored {
		image := v.mirrored()
		v = &image
		axes = mirroredTurn(axes)
	}
	q := v.facing(style, axes).After(engine.Orientation{})
	f := gpudata.Facing{Turn: [4]float32{float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)}, Keys: engine.TumbleKeys(sim.Seed())}
	for i, axis := range [...]engine.Vec3{v.eye, v.right, v.up, v.back} {
		f.View[i] = [4]float32{axis.X, axis.Y, axis.Z}
	}
	if v.perspective {
		f.View[0][3] = 1
	}
	return f
}
