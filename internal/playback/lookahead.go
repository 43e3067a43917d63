package playback

import (
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// advancedBytes is how much of an instance an ordinary Advance reads.
const advancedBytes = unsafe.Offsetof(Instance{}.movement) + unsafe.Offsetof(movement{}.travelled)

// AdvanceEach advances instances in turn, through their journals. Each is fetched into the CPU's cache while the one
// before it steps.
func AdvanceEach(instances []*Instance, dt float64) {
	for i, in := range instances {
		// An instance leads to its emitters, and those to their simulations, so each is asked for a turn before the next.
		ahead := instances[i+1:]
		if kernel.Prefetches && len(ahead) > 2 {
			kernel.Prefetch(unsafe.Slice((*byte)(unsafe.Pointer(ahead[2])), advancedBytes))
			kernel.Prefetch(ahead[1].emitters)
		}
		if kernel.Prefetches && len(ahead) > 0 {
			in.following = ahead[0].simulationAt(0)
		}
		if in.journal.log.enabled {
			in.journal.Apply(Input{Kind: InputAdvance, Value: Value{Number: dt}})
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

// steppedAfter gives the simulation to fetch while the one at a place steps, or nil outside AdvanceEach.
func (in *Instance) steppedAfter(place int) *engine.Simulation {
	if in.following == nil {
		return nil
	}
	return in.simulationAt(place + 1)
}
