package playback

import (
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	// A replay runs ordinary steps over the time that particles live, if that is between these, in seconds.
	shortestReplay, longestReplay = 5, 64
	// If they live longer, it runs them for partialReplay seconds, and coarseSteps cover the time before.
	partialReplay = 20
	coarseSteps   = 2048
	// longestStableStep is the longest step in which forces and collisions give a likely result, in seconds.
	longestStableStep = 0.25
)

// replayLength gives the time that a replay covers in ordinary steps.
func replayLength(lifespan float64) float64 {
	if lifespan > longestReplay {
		return partialReplay
	}
	return lifespan
}

// A replay takes a new instance through another's journal, in a number of steps that does not grow with its
// age.
type replay struct {
	in *Instance
	// Nothing born up to the step forgotten is alive at the end, so one long step reaches that. Steps coarseStep
	// times the usual length then reach the step fine, and ordinary ones follow.
	forgotten, coarseStep, fine int64
}

// replayJournal plays an instance that has not begun as a journal says that another was played.
func replayJournal(in *Instance, old *Journal) {
	l := old.log
	p := in.program
	end := old.in.elapsed()
	lifespan := max(p.summary().lifespan, shortestReplay)
	r := replay{in: in, forgotten: p.StepAt(end - lifespan), fine: p.StepAt(end - replayLength(lifespan))}
	r.coarseStep = (r.fine-r.forgotten)/coarseSteps + 1

	in.Teleport(l.origin)
	l.applySettings(in)
	for _, m := range l.oneShots {
		if m.started {
			r.reach(m.time)
		}
		if m.Transform != in.transform {
			in.Teleport(m.Transform)
		}
		m.Apply(in)
	}
	if l.older.transform != in.transform {
		// The path taken was not logged, so the instance jumps there once the last one-shot input has acted.
		if l.older.time > 0 {
			r.reach(min(in.elapsed()+p.StepLength(), l.older.time))
		}
		in.Teleport(l.older.transform)
	}
	r.repeat(l.older.inputs)
	r.repeat(l.newer.inputs)
	if old.in.started {
		r.reach(end)
	}
}

func (r *replay) repeat(inputs []loggedInput) {
	for _, given := range inputs {
		if given.started {
			r.reach(given.time)
		}
		if given.Kind == InputAdvance && given.played < given.Value.Number-r.tolerance() {
			given.Value.Number = given.played // The rest was dropped.
		}
		given.Apply(r.in)
	}
}

func (r *replay) tolerance() float64 { return float64(StepTolerance * r.in.program.StepLength()) }

// reach plays on to an elapsed time, with no inputs.
func (r *replay) reach(time float64) {
	in := r.in
	if !in.started {
		in.Advance(0)
	}
	// Or a seek might start afresh.
	in.dependsOnInputs = true
	if time-in.elapsed() <= r.tolerance() {
		return
	}
	if last := min(in.program.StepAt(time), r.fine); last > in.wholeSteps() {
		r.skipTo(last)
	}
	in.Seek(max(time, in.Time()))
	if rest := time - in.Time(); rest > r.tolerance() {
		in.Advance(rest)
	}
}

func (r *replay) skipTo(last int64) {
	in := r.in
	// The last input acts at its own moment.
	r.longStep(in.wholeSteps() + 1)
	if forgotten := min(last, r.forgotten); forgotten > in.Step() {
		r.longStep(forgotten)
		for i := range in.emitters {
			in.emitters[i].sim.Clear()
		}
	}
	for in.Step() < last {
		r.longStep(min(in.Step()+r.coarseStep, last))
	}
}

// longStep reaches a step in one, whose work follows the capacity and not its length. Particles that
// it would move wrongly stay where they are, and only age.
func (r *replay) longStep(to int64) {
	in := r.in
	length := in.program.StepLength()
	dt := float64((float64(to) - in.program.InSteps(in.Time())) * length)
	for i := range in.emitters {
		e := &in.emitters[i]
		e.sim.SetFrozen(dt > max(longestStableStep/e.Pace, length) && !isBallistic(e.Emitter))
	}
	in.stepSilently(dt)
	in.setClock(to)
	for i := range in.emitters {
		in.emitters[i].sim.SetFrozen(false)
		in.emitters[i].sim.SetClock(to, length*in.emitters[i].Pace)
	}
}

// isBallistic reports whether an emitter's particles accelerate the same wherever they are and however
// they move.
func isBallistic(e *effect.Emitter) bool {
	var none effect.Number
	return len(e.Forces)+len(e.Colliders) == 0 && e.Drag == none && e.Thrust == none &&
		e.RadialAcceleration == none && e.TangentialAcceleration == none
}
