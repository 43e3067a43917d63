package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func always() bool { return true }

// prewarmWhile starts play, unless it has started. It asks before each step whether to go on.
func (in *Instance) prewarmWhile(mayStep func() bool) (finished bool) {
	if in.started {
		return true
	}
	in.started = true
	in.atSeekTarget = true
	in.dependsOnInputs = in.dependsOnInputs || in.stopped
	defer in.early.forget()
	return in.previewed || in.simulateStart(mayStep)
}

// preview lets time 0 be drawn or counted before the first Advance. Play has not started, so an input
// that follows makes the start be simulated again: looking changes no particle.
func (in *Instance) preview() {
	if !in.started && !in.previewed {
		in.previewed = in.simulateStart(always)
	}
}

// simulateStart brings the emitters to time 0, with the bursts that fall on it, and then gives them
// the inputs that have waited.
func (in *Instance) simulateStart(mayStep func() bool) (finished bool) {
	steps := in.program.StepsToReach(in.program.effect.Prewarm)
	dt := in.program.StepLength()
	for i := range in.emitters {
		in.emitters[i].sim.RestartEarly(steps, dt*in.emitters[i].Pace)
	}
	if steps == 0 {
		in.snapToTransform()
		// An early release must come before this step, so that a skipped hold at time 0 never plays.
		in.early.applyRelease(in.emitters)
		in.stepEmitters(engine.Tick{})
	}
	for step := 1 - steps; step <= 0; step++ {
		if !mayStep() {
			return false
		}
		in.stepEmitters(engine.Tick{DT: dt, Time: float64(step) * dt})
	}
	in.setStartEvents(in.emitters.appendStartEvents(in.startEvents()[:0], in.listening, dt))
	in.early.applyRelease(in.emitters)
	for _, name := range in.early.triggers {
		in.emitters.trigger(name)
	}
	return true
}

func (e *earlyInputs) applyRelease(emitters emitterList) {
	if e.release {
		emitters.release()
	}
}

// findBornAtStart marks the emitters with a burst at time 0, and those that its births set off.
func (p *Program) findBornAtStart() {
	atStart := func(b effect.Burst) bool { return b.Time == 0 && b.Trigger == "" }
	setOff := func(l Link) bool {
		return (l.Event == effect.OnBirth || l.Event == effect.OnLife) && p.emitters[l.Parent].bornAtStart
	}
	for _, i := range p.graph.Order() {
		e := &p.emitters[i]
		e.bornAtStart = e.Start == 0 && slices.ContainsFunc(e.Bursts, atStart) || slices.ContainsFunc(e.parents, setOff)
	}
}
