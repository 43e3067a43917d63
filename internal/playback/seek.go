package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// StepTolerance is the share of a step by which a time may miss it through rounding alone.
const StepTolerance = 1e-6

// InSteps gives a time as a number of steps, whole if it nearly is. A time before 0, or not finite, is 0.
func (p *Program) InSteps(time float64) float64 {
	if !exact.Usable(time) {
		return 0
	}
	steps := min(time/p.StepLength(), 1<<53)
	if nearest := math.Round(steps); math.Abs(steps-nearest) < StepTolerance {
		return nearest
	}
	return steps
}

// StepAt gives the last step at or before a time.
func (p *Program) StepAt(time float64) int64 { return int64(p.InSteps(time)) }

// StepsToReach gives the first step at or after a time.
func (p *Program) StepsToReach(time float64) int64 { return int64(math.Ceil(p.InSteps(time))) }

// Seek goes to the last step at or before a time, forwards or backwards. Going back replays
// with the controls as they now are, and without the inputs that came since the start, unless it follows them.
func (in *Instance) Seek(time float64) { in.SeekWhile(time, nil) }

// Show is Seek for pictures: between two steps it goes to the later, and a Frame then interpolates
// back to the very time.
func (in *Instance) Show(time float64) { in.ShowWhile(time, nil) }

// SeekProgress is how far a seek has come.
type SeekProgress struct {
	// Done counts the steps simulated of the Total needed, those of a prewarm included.
	Done, Total int64
	// Prewarming is set until time 0 is reached.
	Prewarming bool
	// Whole is set if every emitter is at the same step, so that stopping leaves a true moment.
	Whole bool
}

// SeekWhile is Seek that asks before each step whether to go on, and reports whether it arrived.
// After stopping at a SeekProgress that is not Whole, the instance is good only for another seek.
func (in *Instance) SeekWhile(time float64, goOn func(SeekProgress) bool) (arrived bool) {
	if in.offGrid && time < in.Time()-float64(StepTolerance*in.program.StepLength()) {
		in.outdated = true
	}
	return in.seeker().seekStepWhile(in.program.StepAt(time), goOn)
}

// ShowWhile is to Show as SeekWhile is to Seek.
func (in *Instance) ShowWhile(time float64, goOn func(SeekProgress) bool) (arrived bool) {
	if !in.program.effect.Interpolate {
		return in.SeekWhile(time, goOn)
	}
	step := in.program.StepsToReach(time)
	arrived = in.seeker().seekStepWhile(step, goOn)
	if arrived {
		in.fraction = 1 - (float64(step) - in.program.InSteps(time))
	}
	return arrived
}
