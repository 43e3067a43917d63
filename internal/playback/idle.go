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
type birthInputs struct {
	trigger, parameter, scheduled bool
	// until is the duration, or the last birth of a group that outlasts it.
	until float64
}

func (p *Program) findBirthInputs() (inputs birthInputs) {
	triggered := func(b effect.Burst) bool { return b.Trigger != "" }
	bound := func(b effect.Burst) bool { return b.Count.Param != "" }
	inputs.until = p.effect.Duration
	for i := range p.emitters {
		e := &p.emitters[i]
		if !e.Enabled {
			continue
		}
		if last, ok := p.LastBirth(i); ok {
			inputs.until = max(inputs.until, last)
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

// An IdleState tells a pool whether a finished instance may yet be wanted.
type IdleState struct {
	Revival Revival
	// Spawned is set if there has been a birth since the start.
	Spawned bool
	// Waits is set if the instance is there to be revived. One that has played births of its own, and
	// does not loop, is done, though a trigger could still revive it.
	Waits bool
}

// IdleState is for an instance that has finished.
func (in *Instance) IdleState() (state IdleState) {
	fx := in.program.effect
	inputs := in.program.birthInputs
	scheduled := fx.Loop || in.program.Holds() || in.Time() < inputs.until
	switch {
	case !scheduled && !inputs.trigger:
	case in.stopped || in.density == 0:
		state.Revival = RevivalByResuming
	case inputs.trigger || inputs.parameter:
		state.Revival = RevivalByDesign
	}
	for i := 0; i < len(in.emitters) && !state.Spawned; i++ {
		state.Spawned = in.Stats(i).Spawned > 0
	}
	state.Waits = state.Revival == RevivalByDesign && (fx.Loop || !inputs.scheduled || !state.Spawned)
	return state
}

// Spent reports whether the instance is over, and waits for nothing but perhaps Resume. One that is
// only thinned to nothing waits for its density.
func (in *Instance) Spent() bool {
	if !in.Over() {
		return false
	}
	idle := in.IdleState()
	return !idle.Waits && (in.stopped || idle.Revival != RevivalByResuming)
}
