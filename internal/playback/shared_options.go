package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

// shareOptions compiles an emitter's options once, for all instances whose parameters have their defaults,
// unless the seed can change more than its forces and colliders. It must follow any change to the fixed options.
func (p *Program) shareOptions(e *compiledEmitter) {
	var varies, seeded bool
	e.ownLists = false
	t := translator{effect: p.effect, values: defaultValues(p.effect, nil), varies: &varies, seeded: &seeded, listsVary: &e.ownLists}
	options := t.options(&playingEmitter{compiledEmitter: e}, 0)
	e.shared = nil
	e.sharedAtDefaults = varies
	// A point in a group depends on where that is placed.
	if !seeded && (!varies || e.Holder < 0 && e.group == nil) {
		e.shared, _ = engine.Compile(options) // Wrong options stay unshared, and Play reports them.
	}
}

// shares reports whether the instance can use an emitter's shared options. One that listens records more events.
func (e *playingEmitter) shares(in *Instance) bool {
	fx := in.program.effect
	changed := func(name string) bool {
		index := fx.ParameterIndex(name)
		value := in.values[index]
		if !e.inWorld {
			value.shifted = Offset{}
		}
		return value != DefaultValue(&fx.Parameters[index])
	}
	if e.inWorld && in.shifted != (Offset{}) {
		return false
	}
	return e.shared != nil && in.listening == 0 && (!e.sharedAtDefaults || !slices.ContainsFunc(e.bound, changed))
}

func (e *playingEmitter) newSimulation(in *Instance) *engine.Simulation {
	if !e.shares(in) {
		return must(engine.New(in.options(e)))
	}
	sim := e.shared.New(e.seedFor(in.seed))
	if e.ownLists {
		e.setOwnLists(sim, in)
	}
	sim.SetEmitting(e.emits(in.stopped))
	return sim
}

// setOptions brings an emitter's simulation up to date with the controls.
func (e *playingEmitter) setOptions(in *Instance) {
	if !e.shares(in) {
		mustSucceed(e.sim.SetOptions(in.options(e)))
		return
	}
	if e.ownLists {
		e.setOwnLists(e.sim, in)
	} else {
		mustSucceed(e.sim.SetCompiled(e.shared, e.seedFor(in.seed)))
	}
	e.sim.SetEmitting(e.emits(in.stopped))
}

func (e *playingEmitter) setOwnLists(sim *engine.Simulation, in *Instance) {
	t, seed := in.translator(), e.seedFor(in.seed)
	mustSucceed(sim.SetCompiledWith(e.shared, seed, t.forces(e, seed), t.colliders(e, seed)))
}
