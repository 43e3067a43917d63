package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// An emitterList has an instance's emitters, in the effect's order.
type emitterList []playingEmitter

// A playingEmitter is one instance's state of an emitter.
type playingEmitter struct {
	*compiledEmitter
	sim *engine.Simulation
	// pending is the checkpoint that it will restore during the present seek. Until then it is not stepped.
	pending *emitterCheckpoint

	// placed is nil unless the row is a group, and within unless one holds it.
	placed, within *placedGroup

	// own is nil unless its appearance follows parameters, and gradients unless any of its stops do.
	own       *boundAppearance
	gradients *boundGradients

	// lists is unused while the simulation has shared options.
	lists   onDemand[optionLists]
	asChild onDemand[childState]
}

// A childState is what an emitter needs for the births that its parents give it.
type childState struct {
	links []engine.ParentLink
	// trace is nil unless a particle is being traced.
	trace *engine.Trace
}

// optionLists are those that an emitter's options refer to. They are reused, so that setting a parameter
// allocates nothing.
type optionLists struct {
	bursts    []engine.Burst
	fields    []anyField
	forces    []engine.Force
	colliders []engine.Collider
	paths     []engine.Path
}

func (list emitterList) setTransform(at engine.Transform) {
	for i := range list {
		list[i].sim.SetTransform(list[i].placedBy(at))
	}
}

func (list emitterList) release() {
	for i := range list {
		list[i].sim.Release()
	}
}

func (list emitterList) trigger(name string) (known bool) {
	for i := range list {
		known = list[i].sim.Trigger(name) || known
	}
	return known
}

// emits reports whether the emitter gives births of its own, in an instance that may be stopped.
func (e *compiledEmitter) emits(stopped bool) bool { return e.Enabled && (!stopped || e.Unstoppable) }

// seedFor gives the emitter's seed in an instance with a seed.
func (e *compiledEmitter) seedFor(instanceSeed int64) uint64 {
	return exact.Join(uint64(instanceSeed), e.seed)
}
