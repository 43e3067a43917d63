package playback

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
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
// with the controls as they now are, and without the inputs that came since the start, bar a take's.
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
	if in.uneven && time < in.Time()-float64(StepTolerance*in.program.StepLength()) {
		in.outdated = true
	}
	return in.seekStepWhile(in.program.StepAt(time), goOn)
}

// ShowWhile is to Show as SeekWhile is to Seek.
func (in *Instance) ShowWhile(time float64, goOn func(SeekProgress) bool) (arrived bool) {
	if !in.program.effect.Interpolate {
		return in.SeekWhile(time, goOn)
	}
	step := in.program.StepsToReach(time)
	arrived = in.seekStepWhile(step, goOn)
	if arrived {
		in.fraction = 1 - (float64(step) - in.program.InSteps(time))
	}
	return arrived
}

func (in *Instance) seekStepWhile(step int64, goOn func(SeekProgress) bool) (arrived bool) {
	if ahead := step - in.wholeSteps(); ahead > 0 && !in.meter.affords(in.program.leastWork(ahead)) {
		return false
	}
	in.setOut(step)
	headway := SeekProgress{Total: step - in.wholeSteps(), Prewarming: !in.warm}
	if !in.warm {
		headway.Total += in.program.StepsToReach(in.program.effect.Prewarm)
	}
	mayStep := func() bool {
		allowed := (!headway.Whole || in.meter.affords(0)) && (goOn == nil || goOn(headway))
		headway.Done++
		return allowed
	}
	going := in.prewarmWhile(mayStep)
	in.journey = journey{from: in.transform}
	in.events = in.events[:0]
	headway.Prewarming = false
	in.scheduler.SetState(in.scheduler.State().OnStep())
	for going {
		headway.Whole = in.joinDue()
		in.offerCheckpoint(step)
		arrived = in.wholeSteps() >= step
		if arrived || !mayStep() {
			break
		}
		in.leaveStep()
		in.stepTowards(step)
	}
	for i := range in.emitters {
		in.emitters[i].awaits = nil
	}
	in.outdated = !headway.Whole
	in.resting, in.fraction, in.toldFinished = true, 1, in.Step() > 0 && in.Finished()
	return arrived
}

// wholeSteps gives the clock in steps of StepLength, rounded down. That is Step, unless steps have
// followed the game's ticks.
func (in *Instance) wholeSteps() int64 {
	if in.uneven {
		return in.program.StepAt(in.Time())
	}
	return in.Step()
}

// stepTowards runs one step of a seek. If the game's ticks left the clock between two multiples of
// StepLength, this step ends on one.
func (in *Instance) stepTowards(target int64) {
	dt := in.program.StepLength()
	if !in.uneven {
		mustHold(in.scheduler.Step(dt))
		return
	}
	// Rounded, since a pending move in a sliver of a step would be a great speed to inherit.
	now := in.program.InSteps(in.Time())
	next := min(int64(math.Round(now))+1, target)
	mustHold(in.scheduler.Step(float64((float64(next) - now) * dt)))
	in.setClock(next)
}

// setClock puts the instance's clock, and not the simulations', on a whole step.
func (in *Instance) setClock(step int64) {
	in.scheduler.SetState(engine.SchedulerState{DT: in.program.StepLength(), Ticks: step, Steps: step})
	in.uneven = false
}

// setOut finds where each emitter can join a seek, and puts the clock at the earliest such step.
func (in *Instance) setOut(target int64) {
	// With no input to lose, a replay in whole steps gives the editor's particles at any frame rate.
	backwards := in.outdated || target < in.wholeSteps() || in.uneven && !in.steered
	present := int64(FromStart)
	if !backwards && in.warm {
		present = in.Step()
	}
	if backwards && in.policy == afterRewind {
		in.policy = nearTarget
	}
	var earliest *emitterCheckpoint
	if in.checkpoints != nil && (backwards || !in.steered) {
		earliest = in.awaitCheckpoints(present, target)
	}
	if earliest != nil {
		in.windTake(earliest.step)
		in.progress = progress{warm: true}
		in.scheduler.SetState(earliest.bookmark)
	} else if backwards {
		in.windTake(0)
		in.Restart()
	}
	if backwards {
		in.restartHistory()
	}
	if in.checkpoints != nil && in.policy == nearTarget {
		in.checkpoints.keepNear(target)
	}
}

// awaitCheckpoints gives each emitter its best checkpoint after the present. It returns the
// earliest of them, or nil if some emitter has none.
func (in *Instance) awaitCheckpoints(present, target int64) (earliest *emitterCheckpoint) {
	// A child is born of its parents' events, so they must be stepping whenever it is.
	latest, everyOne := slices.Repeat([]int64{target}, len(in.emitters)), true
	for _, i := range slices.Backward(in.program.graph.Order()) {
		e, joins := &in.emitters[i], present
		if k := in.checkpoints.nearest(e.recipe, in.take, latest[i]); k == nil || k.step <= present {
			everyOne = false
		} else if e.awaits, joins = k, k.step; earliest == nil || k.step < earliest.step {
			earliest = k
		}
		for _, l := range e.parents {
			latest[l.Parent] = min(latest[l.Parent], joins)
		}
	}
	if !everyOne {
		return nil
	}
	return earliest
}

// joinDue restores the emitters that await the present step, and reports whether none is left waiting.
func (in *Instance) joinDue() (whole bool) {
	whole = true
	for i := range in.emitters {
		e := &in.emitters[i]
		if e.awaits != nil && e.awaits.step == in.Step() {
			mustHold(e.sim.Restore(&e.awaits.state))
			e.awaits = nil
		}
		whole = whole && e.awaits == nil
	}
	return whole
}
