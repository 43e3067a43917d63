package render

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// standIns are all that a batch holds if its instances are on a graphics card: one that says
// whether frames mix.
var standIns = map[bool][]Instance{false: {{}}, true: {{FrameMix: 1}}}

// addFromCard is Add if a graphics card has the simulation's particles, which it reports. It tells
// the card how to turn them into instances.
func (b *Builder) addFromCard(emitter int, sim *engine.Simulation, style *Style, fraction float64) bool {
	card := sim.GPUState()
	if card == nil {
		return false
	}
	b.startInstances(emitter, sim, style)
	batch, _ := b.last()
	batch.Instances, b.lastStyle = standIns[style.BlendsFrames], nil
	sim.SetGPUMoment(fraction)

	f, q := &card.Facing, b.view.facing(style, sim.Placement().Orientation).After(engine.Orientation{})
	f.Turn = [4]float32{float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)}
	for i, v := range [...]engine.Vec3{b.view.eye, b.view.right, b.view.up, b.view.back} {
		f.View[i] = [4]float32{v.X, v.Y, v.Z}
	}
	if b.view.perspective {
		f.View[0][3] = 1
	}
	for i := range f.Keys {
		f.Keys[i] = exact.Key(sim.Seed(), tumbleStream+uint32(i))
	}
	return true
}
