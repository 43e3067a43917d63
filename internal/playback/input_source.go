package playback

import "github.com/fxeditor/fxeditor/engine"

// FromStart stands for the moment before the prewarm, where a step is expected.
const FromStart = -1

// An InputSource gives an instance the same inputs each time that a seek passes a step, so that any
// moment can be reached again. It must be immutable and comparable.
type InputSource interface {
	// TransformAt gives where the effect is at a step.
	TransformAt(step int64) engine.Transform
	// SetParametersBefore sets every parameter that is set before a step is left, the flip and the quality.
	SetParametersBefore(in *Instance, step int64)
	// ApplyStep gives the inputs that come between a step and the next, and moves the instance.
	ApplyStep(in *Instance, step int64)
	// LastStepSharedWith gives the last step at which two sources give the same particles, or FromStart.
	LastStepSharedWith(other InputSource) int64
}

// Follow makes Seek and Show replay some inputs, whose parameters and transform replace the instance's own.
// What was simulated is kept up to the first step at which they differ from the last.
func (in *Instance) Follow(inputs InputSource) {
	s := in.seeker()
	if inputs == s.inputs {
		return
	}
	shared := int64(FromStart)
	if s.inputs != nil {
		shared = inputs.LastStepSharedWith(s.inputs)
	}
	s.inputs = inputs
	in.outdated = in.outdated || in.Step() > shared
	if s.checkpoints != nil {
		s.checkpoints.adopt(s.keys, inputs)
	}
}

// rewindInputs sets the controls as the recorded inputs have them on reaching a step. The simulations must
// then be restarted or restored.
func (s *seeker) rewindInputs(step int64) {
	in := s.in
	if s.inputs == nil {
		return
	}
	in.values = defaultValues(in.program.effect, in.values)
	in.quality = highestQuality
	in.setTransform(s.inputs.TransformAt(step))
	in.configure()
	s.asReplay(func() { s.inputs.SetParametersBefore(in, step) })
}

// applyStepInputs gives the inputs that come between this step and the next.
func (s *seeker) applyStepInputs() {
	in := s.in
	if s.inputs == nil {
		return
	}
	s.asReplay(func() { s.inputs.ApplyStep(in, in.Step()) })
	in.movement = movement{from: in.transform}
}

// asReplay applies recorded inputs. Every replay gives them too, so they leave the checkpoints valid.
func (s *seeker) asReplay(apply func()) {
	in := s.in
	dependsOnInputs := in.dependsOnInputs
	s.replaying = true
	apply()
	s.replaying = false
	in.dependsOnInputs = dependsOnInputs
}
