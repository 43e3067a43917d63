package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// extras are what an instance has no use for while it only plays, and is drawn with others.
type extras struct {
	// emitterStepped is nil unless someone is timing the emitters.
	emitterStepped func(emitter int)
	seeker         seeker
	startEvents    []Event
	// empty is made when a tool first looks at a carrier.
	empty *engine.Simulation

	builder onDemand[render.Builder]
	buffers onDemand[engine.Buffers]
	bands   onDemand[engine.Bands]
}

// extras makes them on first need.
func (in *Instance) extras() *extras {
	if in.extra == nil {
		in.extra = &extras{seeker: seeker{in: in, budget: DefaultBudget}}
	}
	return in.extra
}

func (in *Instance) seeker() *seeker { return &in.extras().seeker }

func (in *Instance) dropCheckpoints() {
	if in.extra != nil {
		in.extra.seeker.checkpoints = nil
	}
}
