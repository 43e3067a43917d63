package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// An Instance is one playing of a Program. It is for one goroutine at a time.
type Instance struct {
	program   *Program
	seed      int64
	emitters  []playingEmitter
	scheduler *engine.Scheduler

	// warm is set once the prewarm has run.
	warm bool
	// uneven is set once a step has followed the game's tick, so that a seek must start afresh.
	uneven bool
	// fraction is where between the last two steps a Frame shows.
	fraction float64
	// resting is set from a seek until the next step, so that live play never goes backwards.
	resting bool

	builder render.Builder
	buffers engine.Buffers
}

type playingEmitter struct {
	*compiledEmitter
	sim    *engine.Simulation
	bursts []engine.Burst
}

// Play gives an instance at time 0, with the effect's own seed.
func (p *Program) Play() *Instance {
	in := &Instance{program: p, seed: p.effect.Seed, emitters: make([]playingEmitter, len(p.emitters)), fraction: 1}
	in.scheduler = must(engine.NewScheduler(p.StepLength(), p.effect.MaxStepsPerTick))
	in.scheduler.OnStep(in.step)
	for i := range in.emitters {
		e := &in.emitters[i]
		e.compiledEmitter = &p.emitters[i]
		e.sim = must(engine.New(in.options(e)))
	}
	return in
}

// must is for errors that a valid effect cannot cause: the engine allows all that a file does.
func must[T any](value T, err error) T {
	mustHold(err)
	return value
}

func mustHold(err error) {
	if err != nil {
		panic("playback: the effect was not validated: " + err.Error())
	}
}

// SetSeed restarts the instance with another seed.
func (in *Instance) SetSeed(seed int64) {
	in.seed = seed
	for i := range in.emitters {
		mustHold(in.emitters[i].sim.SetOptions(in.options(&in.emitters[i])))
	}
	in.Restart()
}

// Restart kills every particle and goes back to time 0.
func (in *Instance) Restart() {
	for i := range in.emitters {
		in.emitters[i].sim.Restart(true)
	}
	in.scheduler.Rewind(engine.Bookmark{})
	in.warm, in.uneven, in.resting, in.fraction = false, false, false, 1
}

func (in *Instance) prewarm() {
	if in.warm {
		return
	}
	in.warm, in.resting = true, true
	if steps := in.program.stepsToReach(in.program.effect.Prewarm); steps > 0 {
		for i := range in.emitters {
			in.emitters[i].sim.RestartEarly(steps, in.program.StepLength())
			for range steps {
				in.emitters[i].sim.Step(in.program.StepLength())
			}
		}
	}
}

func (in *Instance) step(tick engine.Tick) error {
	for i := range in.emitters {
		in.emitters[i].sim.Step(tick.DT)
	}
	in.resting = false
	return nil
}

// Advance plays on by dt, as a game does. A negative or non-finite dt changes nothing.
func (in *Instance) Advance(dt float64) {
	if in.program.effect.FixedTimeStep != 0 {
		in.advanceFixed(dt)
		return
	}
	if usable(dt) {
		if in.prewarm(); dt > 0 {
			in.uneven, in.fraction = true, 1
			mustHold(in.scheduler.Step(dt))
		}
	}
}

func (in *Instance) advanceFixed(dt float64) {
	if !usable(dt) {
		return
	}
	in.prewarm()
	must(in.scheduler.Advance(dt))
	if !in.resting {
		in.fraction = in.scheduler.Fraction()
	}
}

// AdvanceAll is Advance in fixed steps, dropping no time however many steps that takes.
func (in *Instance) AdvanceAll(dt float64) {
	step := in.program.StepLength()
	for ; usable(dt) && dt > step; dt -= step {
		in.advanceFixed(step)
	}
	in.advanceFixed(dt)
}

func usable(time float64) bool { return time >= 0 && !math.IsInf(time, 1) }

// Time gives the time of the last step.
func (in *Instance) Time() float64 { return in.scheduler.Time() }

// Step counts the steps since time 0.
func (in *Instance) Step() int64 { return in.scheduler.Steps() }

// Finished reports whether there are no particles and no birth is still to come.
func (in *Instance) Finished() bool {
	for i := range in.emitters {
		if !in.emitters[i].sim.Finished() {
			return false
		}
	}
	return true
}

// Count gives the live particles of one emitter, by its place in the effect.
func (in *Instance) Count(emitter int) int {
	if emitter < 0 || emitter >= len(in.emitters) {
		return 0
	}
	return in.emitters[emitter].sim.Count()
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
