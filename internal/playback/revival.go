package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Revival says what could give births to an instance that has finished, short of going back in time.
type Revival uint8

const (
	// NoRevival is for an instance that is over for good.
	NoRevival Revival = iota
	// RevivalByResuming is for one that the game has stopped, killed or thinned to nothing.
	RevivalByResuming
	// RevivalByDesign is for one whose effect waits for a trigger, or for a parameter to raise its births.
	RevivalByDesign
)

// birthInputs says which of the game's inputs an effect's births depend on. scheduled is set if some
// need no trigger.
type birthInputs struct{ trigger, parameter, scheduled bool }

func birthInputsOf(fx *effect.Effect) (inputs birthInputs) {
	triggered := func(b effect.Burst) bool { return b.Trigger != "" }
	bound := func(b effect.Burst) bool { return b.Count.Param != "" }
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		if !e.Enabled {
			continue
		}
		if _, ok := LastBirth(e, fx.Duration); ok {
			inputs.scheduled = true
		}
		if slices.ContainsFunc(e.Bursts, triggered) {
			inputs.trigger = true
		}
		if e.Rate.Param != "" || e.RatePerUnit.Param != "" || slices.ContainsFunc(e.Bursts, bound) {
			inputs.parameter = true
		}
	}
	return inputs
}

// Waits reports whether a finished instance is there to be revived. One that has played births of its
// own, and does not loop, is done, though a trigger could still revive it.
func (in *Instance) Waits() bool {
	return in.Revival() == RevivalByDesign && (in.program.effect.Loop || !in.program.birthInputs.scheduled || !in.HasSpawned())
}

// HasSpawned reports whether there has been a birth since the start.
func (in *Instance) HasSpawned() bool {
	for i := range in.emitters {
		if in.Stats(i).Spawned > 0 {
			return true
		}
	}
	return false
}

// Revival is for an instance that has finished.
func (in *Instance) Revival() Revival {
	fx, inputs := in.program.effect, in.program.birthInputs
	scheduled := fx.Loop || fx.Hold != nil || in.Time() < fx.Duration
	switch {
	case !scheduled && !inputs.trigger:
		return NoRevival
	case in.stopped || in.density == 0:
		return RevivalByResuming
	case inputs.trigger || inputs.parameter:
		return RevivalByDesign
	}
	return NoRevival
}
