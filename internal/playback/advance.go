package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Few calls lie between Advance and a simulation's step, since each is slow to return from after so much other work.

// Advance plays on by dt, as a game does. A negative or non-finite dt changes nothing.
func (in *Instance) Advance(dt float64) {
	in.events = in.events[:0]
	in.advance(dt, false)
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

// advance plays on by dt. As a part of AdvanceAll it is metered, and its steps are fixed whatever the effect's are.
func (in *Instance) advance(dt float64, partOfAll bool) {
	if !exact.Usable(dt) {
		return
	}
	in.meter.idle = !partOfAll
	if !in.started {
		in.prewarmWhile(always)
	}
	if dt > 0 {
		fixed := partOfAll || in.program.effect.FixedTimeStep != 0
		steps, length, played := in.beginAdvance(dt, fixed)
		for range steps {
			tick := in.tick(length)
			if !in.movement.settled || in.program.placesColliders {
				in.moveThrough(played.shareAt(tick.Time))
			}
			in.stepEmitters(tick)
			in.atSeekTarget = false
			in.gatherEvents(tick.Time)
		}
		in.endAdvance(fixed)
	}
	in.meter.idle = false
}

// beginAdvance takes in dt, and gives the steps to run for it.
func (in *Instance) beginAdvance(dt float64, fixed bool) (steps int, length float64, played interval) {
	if !in.startReported && in.Step() == 0 {
		in.events = append(in.events, in.startEvents()...)
	}
	in.startReported = true
	// Live play does not apply recorded inputs, so it parts from what a replay would give.
	in.dependsOnInputs = in.dependsOnInputs || in.extra != nil && in.extra.seeker.inputs != nil
	if !fixed {
		dt = min(dt, limits.LatestTime)
		in.offGrid = true
		in.fraction = 1
		return 1, dt, interval{start: in.Time(), length: dt}
	}
	played = interval{start: in.elapsed(), length: min(dt, in.program.longestAdvance)}
	steps, length = in.scheduler.Due(dt)
	return steps, length, played
}

// moveThrough puts the emitters and their colliders a share of the way through an Advance.
func (in *Instance) moveThrough(share float32) {
	if m := &in.movement; m.from != in.transform {
		in.emitters.setTransform(m.at(in.transform, share))
	}
	if in.program.placesColliders {
		in.tween.apply(in.emitters, in.translator(), share)
	}
}

func (in *Instance) endAdvance(fixed bool) {
	if fixed && !in.atSeekTarget {
		in.fraction = in.scheduler.Fraction()
	}
	if in.program.placesColliders {
		in.tween.end(in.emitters, in.translator())
	}
	if !in.movement.settled && in.movement.end(in.transform) {
		in.emitters.setTransform(in.transform)
	}
}

// stepSilently runs a step of a seek or a replay, which gives no events.
func (in *Instance) stepSilently(dt float64) {
	if exact.Usable(dt) {
		in.stepEmitters(in.tick(dt))
		in.atSeekTarget = false
	}
}

// tick moves the clock through a step.
func (in *Instance) tick(dt float64) engine.Tick {
	mustSucceed(in.scheduler.Step(dt))
	return engine.Tick{DT: dt, Time: in.Time()}
}

func (in *Instance) stepEmitters(tick engine.Tick) {
	if in.stepping {
		panic(engine.ErrNestedStep)
	}
	in.stepping = true
	defer func() { in.stepping = false }()
	in.meter.work += effect.EmitterWork
	load := 0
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
			in.stepChild(e, tick, in.steppedAfter(place))
		} else {
			e.sim.TickBefore(e.ownTick(tick), in.steppedAfter(place))
		}
		load += e.sim.Count()
		if !in.meter.idle {
			in.meter.chargeStep(e, before)
		}
		if in.extra != nil && in.extra.emitterStepped != nil {
			in.extra.emitterStepped(i)
		}
	}
	in.load = int32(min(load, math.MaxInt32))
}

func (in *Instance) stepChild(e *playingEmitter, tick engine.Tick, next *engine.Simulation) {
	spawner := in.childSpawner()
	spawner.link(e)
	e.sim.TickBefore(e.ownTick(tick), next)
	spawner.spawn(e)
}
