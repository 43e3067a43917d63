package playback

import (
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// AdvanceEach advances instances in turn, through their journals. Each is fetched into the CPU's cache while the one
// before it steps.
func AdvanceEach(instances []*Instance, dt float64) {
	input := Input{Kind: InputAdvance, Value: Value{Number: dt}}
	for i, in := range instances {
		// An instance leads to its emitters, and those to their simulations, so each is asked for a turn before the next.
		ahead := instances[i+1:]
		if len(ahead) > 2 {
			kernel.Prefetch(unsafe.Slice(ahead[2], 1))
			kernel.Prefetch(ahead[1].emitters)
		}
		if len(ahead) > 0 {
			in.following = ahead[0].simulationAt(0)
		}
		if in.journal.log.enabled {
			in.journal.Apply(input)
		} else {
			in.Advance(dt)
		}
		in.following = nil
	}
}

// simulationAt gives the simulation at a place in the order of stepping, or else the one that follows the instance.
func (in *Instance) simulationAt(place int) *engine.Simulation {
	if order := in.program.graph.Order(); place < len(order) {
		return in.emitters[order[place]].sim
	}
	return in.following
}

// tickEmitter steps the emitter at a place in that order.
func (in *Instance) tickEmitter(e *playingEmitter, place int, tick engine.Tick) {
	var next *engine.Simulation
	if in.following != nil {
		next = in.simulationAt(place + 1)
	}
	e.sim.TickBefore(e.ownTick(tick), next)
}
