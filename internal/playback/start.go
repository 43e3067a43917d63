package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func always() bool { return true }

// prewarm starts play, unless it has started.
func (in *Instance) prewarm() { in.prewarmWhile(always) }

func (in *Instance) prewarmWhile(mayStep func() bool) (finished bool) {
	if in.warm {
		return true
	}
	in.warm, in.resting = true, true
	in.steered = in.steered || in.stopped
	defer in.early.forget()
	return in.previewed || in.simulateStart(mayStep)
}

// preview lets time 0 be drawn or counted before the first Advance. Play has not started, so an input
// that follows makes the start be simulated again: looking changes no particle.
func (in *Instance) preview() {
	if !in.warm && !in.previewed {
		in.previewed = in.simulateStart(always)
	}
}

// simulateStart brings the emitters to time 0, with the bursts that fall on it, and then gives them
// the inputs that have waited.
func (in *Instance) simulateStart(mayStep func() bool) (finished bool) {
	steps, dt := in.program.StepsToReach(in.program.effect.Prewarm), in.program.StepLength()
	for i := range in.emitters {
		in.emitters[i].sim.RestartEarly(steps, dt)
	}
	if steps == 0 {
		in.arrive()
		// Released now, a hold that starts at 0 and skips never plays.
		in.giveEarlyRelease()
		in.stepEmitters(engine.Tick{})
	}
	for step := 1 - steps; step <= 0; step++ {
		if !mayStep() {
			return false
		}
		in.stepEmitters(engine.Tick{DT: dt, Time: float64(step) * dt})
	}
	in.gatherStartEvents()
	in.giveEarlyRelease()
	for _, name := range in.early.triggers {
		in.triggerEmitters(name)
	}
	return true
}

func (in *Instance) giveEarlyRelease() {
	if in.early.release {
		in.releaseEmitters()
	}
}

// gatherStartEvents keeps the births of the bursts at time 0. The rest of a prewarm is silent.
func (in *Instance) gatherStartEvents() {
	in.startEvents = in.startEvents[:0]
	rounding := StepTolerance * in.program.StepLength()
	for i := range in.emitters {
		e := &in.emitters[i]
		if !e.bornAtStart {
			continue
		}
		for _, event := range e.sim.Events() {
			if event.Kind == engine.EventBirth && event.Time > -rounding {
				in.startEvents = in.appendEvent(in.startEvents, e, event)
			}
		}
	}
}

// tellStart reports the births at time 0, in the first Advance that plays on from there.
func (in *Instance) tellStart() {
	if !in.toldStart && in.Step() == 0 {
		in.events = append(in.events, in.startEvents...)
	}
	in.toldStart = true
}

// findBornAtStart marks the emitters with a burst at time 0, and those that its births set off.
func (p *Program) findBornAtStart() {
	atStart := func(b effect.Burst) bool { return b.Time == 0 && b.Trigger == "" }
	setOff := func(l Link) bool { return l.kind == engine.EventBirth && p.emitters[l.Parent].bornAtStart }
	for _, i := range p.graph.Order() {
		e := &p.emitters[i]
		e.bornAtStart = e.Start == 0 && slices.ContainsFunc(e.Bursts, atStart) || slices.ContainsFunc(e.parents, setOff)
	}
}
