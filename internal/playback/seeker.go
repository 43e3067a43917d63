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
	// keys has each emitter's in the checkpoints.
	keys   []cacheKey
	budget int
	// inputs is nil unless the instance follows recorded inputs, and replaying is set while it is given them.
	inputs    InputSource
	replaying bool
}

// seekStepWhile goes to a step, asking before each one whether to go on.
func (s *seeker) seekStepWhile(step int64, goOn func(SeekProgress) bool) (arrived bool) {
	in := s.in
	if ahead := step - in.wholeSteps(); ahead > 0 && !in.meter.affords(in.program.leastWork(ahead)) {
		return false
	}
	s.chooseStart(step)
	progress := SeekProgress{Total: step - in.wholeSteps(), Prewarming: !in.started}
	if !in.started {
		progress.Total += in.program.StepsToReach(in.program.effect.Prewarm)
	}
	mayStep := func() bool {
		allowed := (!progress.Whole || in.meter.affords(0)) && (goOn == nil || goOn(progress))
		progress.Done++
		return allowed
	}
	going := in.prewarmWhile(mayStep)
	in.movement = movement{from: in.transform}
	in.events = in.events[:0]
	progress.Prewarming = false
	in.scheduler.SetState(in.scheduler.State().OnStep())
	for going {
		progress.Whole = s.restoreDue()
		s.offerCheckpoint(step)
		arrived = in.wholeSteps() >= step
		if arrived || !mayStep() {
			break
		}
		s.applyStepInputs()
		s.stepTowards(step)
	}
	for i := range in.emitters {
		in.emitters[i].pending = nil
	}
	in.outdated = !progress.Whole
	in.atSeekTarget = true
	in.fraction = 1
	in.finishReported = in.Step() > 0 && in.Finished()
	return arrived
}

// wholeSteps gives the clock in steps of StepLength, rounded down. That is Step, unless steps have
// followed the game's ticks.
func (in *Instance) wholeSteps() int64 {
	if in.offGrid {
		return in.program.StepAt(in.Time())
	}
	return in.Step()
}

// stepTowards runs one step of a seek. If the game's ticks left the clock between two multiples of
// StepLength, this step ends on one.
func (s *seeker) stepTowards(target int64) {
	in := s.in
	dt := in.program.StepLength()
	if !in.offGrid {
		in.stepSilently(dt)
		return
	}
	// Rounded, since a pending move in a sliver of a step would be a great speed to inherit.
	now := in.program.InSteps(in.Time())
	next := min(int64(math.Round(now))+1, target)
	in.stepSilently(float64((float64(next) - now) * dt))
	in.setClock(next)
}

// setClock puts the instance's clock, and not the simulations', on a whole step.
func (in *Instance) setClock(step int64) {
	in.scheduler.SetState(engine.SchedulerState{DT: in.program.StepLength(), Ticks: step, Steps: step})
	in.offGrid = false
}

// chooseStart finds the checkpoint that each emitter can start a seek from, and puts the clock at the
// earliest.
func (s *seeker) chooseStart(target int64) {
	in := s.in
	// With no input to lose, a replay in whole steps gives the editor's particles at any frame rate.
	backwards := in.outdated || target < in.wholeSteps() || in.offGrid && !in.dependsOnInputs
	present := int64(FromStart)
	if !backwards && in.started {
		present = in.Step()
	}
	if backwards && in.policy == afterRewind {
		in.policy = nearTarget
	}
	var earliest *emitterCheckpoint
	if s.checkpoints != nil && (backwards || !in.dependsOnInputs) {
		earliest = s.assignCheckpoints(present, target)
	}
	if earliest != nil {
		s.rewindInputs(earliest.step)
		in.progress = progress{started: true}
		in.scheduler.SetState(earliest.clock)
	} else if backwards {
		s.rewindInputs(0)
		in.Restart()
	}
	if backwards {
		in.journal.restart()
	}
	if s.checkpoints != nil && in.policy == nearTarget {
		s.checkpoints.keepNear(target)
	}
}

// assignCheckpoints gives each emitter its best checkpoint after the present. It returns the
// earliest of them, or nil if some emitter has none.
func (s *seeker) assignCheckpoints(present, target int64) (earliest *emitterCheckpoint) {
	in := s.in
	// A child is born of its parents' events, so they must be stepping whenever it is.
	latest := slices.Repeat([]int64{target}, len(in.emitters))
	everyOne := true
	for _, i := range slices.Backward(in.program.graph.Order()) {
		e := &in.emitters[i]
		joins := present
		if k := s.checkpoints.nearest(s.keys[i], s.inputs, latest[i]); k == nil || k.step <= present {
			everyOne = false
		} else {
			e.pending = k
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

// restoreDue restores the emitters whose pending checkpoint is of the present step, and reports whether none
// is left.
func (s *seeker) restoreDue() (whole bool) {
	in := s.in
	whole = true
	for i := range in.emitters {
		e := &in.emitters[i]
		if e.pending != nil && e.pending.step == in.Step() {
			mustSucceed(e.sim.Restore(&e.pending.state))
			e.pending = nil
		}
		whole = whole && e.pending == nil
	}
	return whole
}
