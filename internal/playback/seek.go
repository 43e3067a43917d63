package playback

import "math"

// slack is the share of a step by which a time may miss it through rounding alone.
const slack = 1e-6

// inSteps gives a time as a number of steps, whole if it nearly is. A time before 0, or not finite, is 0.
func (p *Program) inSteps(time float64) float64 {
	if !usable(time) {
		return 0
	}
	steps := min(time/p.StepLength(), 1<<53)
	if nearest := math.Round(steps); math.Abs(steps-nearest) < slack {
		return nearest
	}
	return steps
}

func (p *Program) stepsToReach(time float64) int64 { return int64(math.Ceil(p.inSteps(time))) }

// Seek goes to the last step at or before a time, forwards or backwards. Going back replays
// with the controls as they now are, and without the inputs that came since the start, bar a take's.
func (in *Instance) Seek(time float64) { in.seekStep(int64(in.program.inSteps(time))) }

// Show is Seek for pictures: between two steps it goes to the later, and a Frame then interpolates
// back to the very time.
func (in *Instance) Show(time float64) {
	if !in.program.effect.Interpolate {
		in.Seek(time)
		return
	}
	step := in.program.stepsToReach(time)
	in.seekStep(step)
	in.fraction = 1 - (float64(step) - in.program.inSteps(time))
}

func (in *Instance) seekStep(step int64) {
	backwards := in.uneven || in.outdated || step < in.Step()
	if nearest := in.checkpoints.nearest(step); nearest != nil && (backwards || !in.steered && (!in.warm || nearest.step > in.Step())) {
		in.windTake(nearest.step)
		in.restore(nearest)
	} else if backwards {
		in.windTake(0)
		in.Restart()
	}
	in.prewarm()
	in.journey.from, in.events = in.transform, in.events[:0]
	in.scheduler.Rewind(in.scheduler.Bookmark().OnStep())
	for in.checkpoints.offer(in); in.Step() < step; in.checkpoints.offer(in) {
		in.leaveStep()
		mustHold(in.scheduler.Step(in.program.StepLength()))
	}
	in.resting, in.fraction, in.toldFinished = true, 1, in.Step() > 0 && in.Finished()
}
