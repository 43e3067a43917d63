package playback

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

// A seeker takes an instance to any step, from the best checkpoints that it has, replaying recorded inputs.
type seeker struct {
	in *Instance
	// checkpoints is nil until a seek, and after an input that invalidates them.
	checkpoints *Checkpoints
	budget      int
	policy      checkpointPolicy
	// take is nil unless the instance follows recorded inputs, and cueing is set while it is given them.
	take   InputSource
	cueing bool
}

// seekStepWhile goes to a step, asking before each one whether to go on.
func (s *seeker) seekStepWhile(step int64, goOn func(SeekProgress) bool) (arrived bool) {
	in := s.in
	if ahead := step - s.wholeSteps(); ahead > 0 && !in.meter.affords(in.program.leastWork(ahead)) {
		return false
	}
	s.setOut(step)
	headway := SeekProgress{Total: step - s.wholeSteps(), Prewarming: !in.warm}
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
		headway.Whole = s.joinDue()
		s.offerCheckpoint(step)
		arrived = s.wholeSteps() >= step
		if arrived || !mayStep() {
			break
		}
		s.leaveStep()
		s.stepTowards(step)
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
func (s *seeker) wholeSteps() int64 {
	in := s.in
	if in.uneven {
		return in.program.StepAt(in.Time())
	}
	return in.Step()
}

// stepTowards runs one step of a seek. If the game's ticks left the clock between two multiples of
// StepLength, this step ends on one.
func (s *seeker) stepTowards(target int64) {
	in := s.in
	dt := in.program.StepLength()
	if !in.uneven {
		mustHold(in.scheduler.Step(dt))
		return
	}
	// Rounded, since a pending move in a sliver of a step would be a great speed to inherit.
	now := in.program.InSteps(in.Time())
	next := min(int64(math.Round(now))+1, target)
	mustHold(in.scheduler.Step(float64((float64(next) - now) * dt)))
	s.setClock(next)
}

// setClock puts the instance's clock, and not the simulations', on a whole step.
func (s *seeker) setClock(step int64) {
	in := s.in
	in.scheduler.SetState(engine.SchedulerState{DT: in.program.StepLength(), Ticks: step, Steps: step})
	in.uneven = false
}

// setOut finds where each emitter can join a seek, and puts the clock at the earliest such step.
func (s *seeker) setOut(target int64) {
	in := s.in
	// With no input to lose, a replay in whole steps gives the editor's particles at any frame rate.
	backwards := in.outdated || target < s.wholeSteps() || in.uneven && !in.steered
	present := int64(FromStart)
	if !backwards && in.warm {
		present = in.Step()
	}
	if backwards && s.policy == afterRewind {
		s.policy = nearTarget
	}
	var earliest *emitterCheckpoint
	if s.checkpoints != nil && (backwards || !in.steered) {
		earliest = s.awaitCheckpoints(present, target)
	}
	if earliest != nil {
		s.windTake(earliest.step)
		in.progress = progress{warm: true}
		in.scheduler.SetState(earliest.bookmark)
	} else if backwards {
		s.windTake(0)
		in.Restart()
	}
	if backwards {
		in.journal.restart()
	}
	if s.checkpoints != nil && s.policy == nearTarget {
		s.checkpoints.keepNear(target)
	}
}

// awaitCheckpoints gives each emitter its best checkpoint after the present. It returns the
// earliest of them, or nil if some emitter has none.
func (s *seeker) awaitCheckpoints(present, target int64) (earliest *emitterCheckpoint) {
	in := s.in
	// A child is born of its parents' events, so they must be stepping whenever it is.
	latest, everyOne := slices.Repeat([]int64{target}, len(in.emitters)), true
	for _, i := range slices.Backward(in.program.graph.Order()) {
		e, joins := &in.emitters[i], present
		if k := s.checkpoints.nearest(e.recipe, s.take, latest[i]); k == nil || k.step <= present {
			everyOne = false
		} else {
			e.awaits = k
			joins = k.step
			if earliest == nil || k.step < earliest.step {
				earliest = k
			}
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
func (s *seeker) joinDue() (whole bool) {
	in := s.in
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
