package playback

import "math"

// Follow makes Seek and Show play a take, whose parameters and transform replace the instance's own.
// What was simulated is kept up to the first step at which it differs from the last take.
func (in *Instance) Follow(take *Take) {
	if take == in.take {
		return
	}
	shared := int64(FromStart)
	if in.take != nil {
		shared = take.lastStepSharedWith(in.take)
	}
	in.take, in.outdated = take, in.outdated || in.Step() > shared
	if in.checkpoints != nil {
		in.checkpoints.turnTo(in)
	}
}

// lastStepSharedWith gives the last step at which two takes show the same.
func (t *Take) lastStepSharedWith(other *Take) int64 {
	if t.route != other.route {
		return FromStart
	}
	last, same := int64(math.MaxInt64), 0
	for same < min(len(t.cues), len(other.cues)) && t.cues[same] == other.cues[same] {
		same++
	}
	for _, rest := range [][]Cue{t.cues[same:], other.cues[same:]} {
		if len(rest) > 0 {
			last = min(last, rest[0].Step)
		}
	}
	for step := int64(0); step <= last && step < int64(max(len(t.path), len(other.path))); step++ {
		if t.TransformAt(step) != other.TransformAt(step) {
			return step - 1
		}
	}
	return last
}

// windTake sets the controls as the take has them on reaching a step. The simulations must then be
// restarted or restored.
func (in *Instance) windTake(step int64) {
	if in.take == nil {
		return
	}
	in.values, in.transform = defaultValues(in.program.effect, in.values), in.take.TransformAt(step)
	in.configure()
	in.cued(func() {
		for _, cue := range in.take.cues[:in.take.before(step)] {
			if cue.Kind == SetParameter {
				in.obey(cue)
			}
		}
	})
}

// leaveStep gives the inputs that come between this step and the next.
func (in *Instance) leaveStep() {
	if in.take == nil {
		return
	}
	step := in.Step()
	in.cued(func() {
		for _, cue := range in.take.cues[in.take.before(step):in.take.before(step+1)] {
			in.obey(cue)
		}
		in.take.carry(in, in.take.TransformAt(step+1))
	})
	in.journey = journey{from: in.transform}
}

// cued gives inputs that every replay will give too, and that so leave the checkpoints valid.
func (in *Instance) cued(inputs func()) {
	steered := in.steered
	in.cueing = true
	inputs()
	in.cueing, in.steered = false, steered
}

func (in *Instance) obey(cue Cue) {
	switch cue.Kind {
	case Trigger:
		in.Trigger(cue.Name)
	case Release:
		in.Release()
	case SetParameter:
		// Only the one of the parameter's type has any effect.
		in.SetNumber(cue.Name, cue.Value.Number)
		in.SetColor(cue.Name, cue.Value.Color)
		in.SetPoint(cue.Name, cue.Value.Point)
	}
}
