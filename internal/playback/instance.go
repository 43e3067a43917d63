package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// An Instance is one playing of a Program. It is for one goroutine at a time.
type Instance struct {
	program   *Program
	emitters  emitterList
	scheduler engine.Scheduler
	controls
	progress

	// collision is nil unless the game has given its own.
	collision engine.Collision

	seeker  seeker
	journal Journal

	events []Event
	// startEvents are the births at time 0, which the first Advance reports.
	startEvents []Event
	meter       Meter
	// live is set while steps are those of play, and not of a seek.
	live bool

	// following is what is stepped after this instance, during AdvanceEach.
	following *engine.Simulation

	// emitterStepped is nil unless someone is timing the emitters.
	emitterStepped func(emitter int)

	// empty is made when a tool first looks at a carrier.
	empty *engine.Simulation

	// An instance that is only drawn with others never needs these.
	builder onDemand[render.Builder]
	buffers onDemand[engine.Buffers]
	bands   onDemand[engine.Bands]
}

// progress is what changes as an instance plays, apart from its simulations and its clock.
type progress struct {
	// started is set once play has started, with the prewarm and the bursts at time 0.
	started bool
	// previewed is set while the simulations hold time 0 only so that it can be drawn or counted before play
	// starts.
	previewed bool
	// startReported is set once Events has given the births at time 0.
	startReported bool
	// dependsOnInputs is set once the particles depend on earlier inputs, so that a replay with the present
	// controls would give others.
	dependsOnInputs bool
	// offGrid is set once a step has followed the game's tick, so that the clock may lie between whole steps.
	offGrid bool
	// outdated is set once the recorded inputs have changed before the present step, or a seek was left half done.
	outdated bool
	// fraction is where between the last two steps a Frame shows.
	fraction float64
	// atSeekTarget is set from a seek until the next step. It stops a Frame from interpolating back to before the
	// seek.
	atSeekTarget   bool
	finishReported bool
	movement       movement
}

// Play gives an instance at time 0, with the effect's own seed.
func (p *Program) Play() *Instance {
	in := &Instance{program: p, controls: p.defaultControls(nil), emitters: make([]playingEmitter, len(p.emitters))}
	in.seeker.in = in
	in.journal = Journal{in: in, log: &noLog}
	in.fraction = 1
	in.Meter().Allow(Unlimited)
	in.SetCheckpointBudget(DefaultBudget)
	in.scheduler = *must(engine.NewScheduler(p.StepLength(), p.effect.StepsPerTick()))
	in.scheduler.SetOnStep(in.step)
	for i := range in.emitters {
		in.emitters[i].compiledEmitter = &p.emitters[i]
	}
	in.emitters.addGroups()
	in.placeGroups()
	for i := range in.emitters {
		e := &in.emitters[i]
		e.sim = e.newSimulation(in)
		e.sim.SetTransform(e.placedBy(in.transform))
		e.sim.SetTint(e.tinted(in.tint))
	}
	// A snapshot may be restored before the first step, and fits only a simulation that has its links.
	spawner := in.childSpawner()
	for i := range in.emitters {
		spawner.link(&in.emitters[i])
	}
	return in
}

func (in *Instance) childSpawner() childSpawner {
	return childSpawner{emitters: in.emitters, settings: in.translator(), controls: &in.controls}
}

// must is for errors that a valid effect cannot cause: the engine allows all that a file does.
func must[T any](value T, err error) T {
	mustSucceed(err)
	return value
}

func mustSucceed(err error) {
	if err != nil {
		panic("playback: the effect was not validated: " + err.Error())
	}
}

// Restart kills every particle, goes back to time 0 and emits again.
func (in *Instance) Restart() {
	in.SetEmitting(true)
	for i := range in.emitters {
		in.emitters[i].sim.Restart(true)
	}
	in.scheduler.SetState(engine.SchedulerState{})
	in.progress = progress{fraction: 1}
	in.events = in.events[:0]
	in.early.forget()
	in.snapToTransform()
}

func (in *Instance) stepEmitters(tick engine.Tick) {
	in.meter.work += effect.EmitterWork
	for place, i := range in.program.graph.Order() {
		e := &in.emitters[i]
		if e.pending != nil || !e.IsEmitter() && !e.Carries {
			continue
		}
		var before uint64
		if !in.meter.idle {
			before = e.sim.Stats().Spawned
		}
		if len(e.parents) > 0 {
			spawner := in.childSpawner()
			spawner.link(e)
			in.tickEmitter(e, place, tick)
			spawner.spawn(e)
		} else {
			in.tickEmitter(e, place, tick)
		}
		if !in.meter.idle {
			in.meter.chargeStep(e, before)
		}
		if in.emitterStepped != nil {
			in.emitterStepped(i)
		}
	}
}

func (in *Instance) step(tick engine.Tick) error {
	if m := &in.movement; in.live && m.from != in.transform {
		in.emitters.setTransform(m.at(in.transform, m.shareAt(tick.Time)))
	}
	if in.live && in.tween.changed {
		in.tween.apply(in.emitters, in.translator(), in.movement.shareAt(tick.Time))
	}
	in.stepEmitters(tick)
	in.atSeekTarget = false
	if in.live {
		in.gatherEvents(tick.Time)
	}
	return nil
}

// Advance plays on by dt, as a game does. A negative or non-finite dt changes nothing.
func (in *Instance) Advance(dt float64) {
	in.events = in.events[:0]
	in.meter.idle = true
	in.advance(dt, in.program.effect.FixedTimeStep != 0)
	in.meter.idle = false
}

func (in *Instance) advance(dt float64, fixed bool) {
	if !exact.Usable(dt) {
		return
	}
	in.prewarmWhile(always)
	if dt == 0 {
		return
	}
	if !in.startReported && in.Step() == 0 {
		in.events = append(in.events, in.startEvents...)
	}
	in.startReported = true
	// Live play does not apply recorded inputs, so it parts from what a replay would give.
	in.live = true
	in.dependsOnInputs = in.dependsOnInputs || in.seeker.inputs != nil
	if fixed {
		// Time that is dropped is no part of the movement.
		most := float64(float64(in.program.effect.StepsPerTick()+1) * in.program.StepLength())
		in.movement.start = in.Time() + in.scheduler.State().Carried
		in.movement.length = min(dt, most)
		must(in.scheduler.Advance(dt))
		if !in.atSeekTarget {
			in.fraction = in.scheduler.Fraction()
		}
	} else {
		dt = min(dt, limits.LatestTime)
		in.movement.start = in.Time()
		in.movement.length = dt
		in.offGrid = true
		in.fraction = 1
		mustSucceed(in.scheduler.Step(dt))
	}
	if in.program.placesColliders {
		in.tween.end(in.emitters, in.translator())
	}
	in.live = false
	if in.movement.end(in.transform) {
		in.emitters.setTransform(in.transform)
	}
}

// AdvanceAll is Advance in fixed steps, dropping no time however many steps that takes, as far as
// the allowance goes.
func (in *Instance) AdvanceAll(dt float64) {
	step := in.program.StepLength()
	in.events = in.events[:0]
	if !exact.Usable(dt) || !in.meter.affords(in.program.leastWork(in.program.StepAt(dt))) {
		return
	}
	for ; dt > step; dt -= step {
		in.advance(step, true)
		if !in.meter.affords(0) {
			return
		}
	}
	in.advance(dt, true)
}

// Time gives the time of the last step.
func (in *Instance) Time() float64 { return in.scheduler.Time() }

// Step counts the steps since time 0.
func (in *Instance) Step() int64 { return in.scheduler.Steps() }

// Finished reports whether there are no particles and no birth is still to come.
func (in *Instance) Finished() bool {
	in.preview()
	for i := range in.emitters {
		if !in.hasFinished(&in.emitters[i]) {
			return false
		}
	}
	return true
}

// Count gives the live particles of one emitter, by its place in the effect. A group has none of its own.
func (in *Instance) Count(emitter int) int {
	if emitter < 0 || emitter >= len(in.emitters) || in.emitters[emitter].Carries {
		return 0
	}
	in.preview()
	return in.emitters[emitter].sim.Count()
}

// Stats gives one emitter's totals: how many were born, dropped, and replaced.
func (in *Instance) Stats(emitter int) engine.Stats {
	in.preview()
	if in.emitters[emitter].Carries {
		return engine.Stats{}
	}
	return in.emitters[emitter].sim.Stats()
}

// Total gives the live particles of all emitters.
func (in *Instance) Total() (count int) {
	for i := range in.emitters {
		count += in.Count(i)
	}
	return count
}

// MemoryBytes gives the memory held for particles, render buffers aside.
func (in *Instance) MemoryBytes() (bytes int) {
	for i := range in.emitters {
		bytes += in.emitters[i].sim.Stats().Bytes
	}
	return bytes
}

// Program gives the program that is being played.
func (in *Instance) Program() *Program { return in.program }

// Effect gives the effect that is being played.
func (in *Instance) Effect() *effect.Effect { return in.program.effect }

// OnEmitterStepped has a function called as each emitter finishes its part of a step, so that a
// profiler can time them apart. It must not change the instance.
func (in *Instance) OnEmitterStepped(notify func(emitter int)) { in.emitterStepped = notify }
