package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An Instance is one playing of a Program. It is for one goroutine at a time.
type Instance struct {
	// The fields as far as movement.settled are all that an ordinary Advance reads, so they lie together.
	program  *Program
	emitters emitterList
	events   []Event
	// following is what is stepped after this instance, during AdvanceEach.
	following *engine.Simulation
	scheduler engine.Scheduler
	journal   Journal
	meter     Meter
	// extra is nil until extras is called.
	extra *extras
	// stepping is set while the emitters step, which may call the game.
	stepping bool
	policy   checkpointPolicy
	// load is how many particles the last step left.
	load int32
	progress

	controls
	// collision is nil unless the game has given its own.
	collision engine.Collision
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
	// atSeekTarget is set from a seek until the next step. It stops a Frame from interpolating back to before the
	// seek.
	atSeekTarget   bool
	finishReported bool
	// fraction is where between the last two steps a Frame shows.
	fraction float64
	movement movement
}

// Play gives an instance at time 0, with the effect's own seed.
func (p *Program) Play() *Instance {
	in := &Instance{program: p, controls: p.defaultControls(nil), emitters: make([]playingEmitter, len(p.emitters))}
	in.journal = Journal{in: in, log: &noLog}
	if p.placesColliders {
		in.tween = new(colliderTween)
	}
	in.fraction = 1
	in.Meter().Allow(Unlimited)
	in.scheduler = *must(engine.NewScheduler(p.StepLength(), p.effect.StepsPerTick()))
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

// Time gives the time of the last step.
func (in *Instance) Time() float64 { return in.scheduler.Time() }

// elapsed gives the time that has been passed to Advance, stepped or not.
func (in *Instance) elapsed() float64 { return in.Time() + in.scheduler.State().Carried }

// Step counts the steps since time 0.
func (in *Instance) Step() int64 { return in.scheduler.Steps() }

// Finished reports whether there are no particles and no birth is still to come.
func (in *Instance) Finished() bool {
	in.preview()
	// Counting is far quicker than looking for births.
	for i := range in.emitters {
		if e := &in.emitters[i]; e.sim.Count() > 0 && !e.fixed.Carrier {
			return false
		}
	}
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

// Load is about Total, for sharing out work. Once play has started it reads no simulation.
func (in *Instance) Load() int {
	if !in.started {
		return in.Total()
	}
	return int(in.load)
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
func (in *Instance) OnEmitterStepped(notify func(emitter int)) { in.extras().emitterStepped = notify }
