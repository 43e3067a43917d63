package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// emission decides how many births fall due in a step and when, from the rates and the bursts.
type emission struct {
	state    *instance
	store    *store
	spawner  *spawner
	recorder *recorder
	emissionCounts
	triggered  []triggeredBurst
	birthQueue birthQueue
}

type emissionCounts struct {
	// owed and owedByDistance are the fractions of a birth that the rates carry to the next step.
	owed, owedByDistance float64
	// burstsFired is the serial for the next burst's random count.
	burstsFired uint32
	// flowed counts the births that the rates have asked for.
	flowed uint64
}

func newEmission(s *spawner) emission {
	return emission{state: s.state, store: s.store, spawner: s, recorder: s.recorder}
}

// end gives the effect time at which scheduled births stop.
func (o *Options) end() float64 {
	end := math.Inf(1)
	if o.Duration > 0 {
		end = o.Duration
	}
	if o.Length > 0 {
		end = min(end, o.Start+o.Length)
	}
	return end
}

// active gives the part of a span in which the emitter emits, which may be of no length.
func (o *Options) active(part span) (from, to float64) {
	// Without a duration there are no laps, and a prewarm lies before time 0.
	from = part.from
	if o.Start > 0 {
		from = max(from, o.Start)
	}
	return from, max(min(part.to, o.end()), from)
}

// spawnScheduled gives the births that fell due in this step: by rate, by distance, then in bursts.
func (e *emission) spawnScheduled() {
	o := e.state.emitter
	spans := e.state.spans
	e.birthQueue = birthQueue{
		alone: len(spans) == 1 && spans[0].skippedLaps == 0 && len(o.Bursts) == 0 && o.RatePerUnit+o.MaxRatePerUnit == 0 && o.Init == nil,
	}
	if o.Rate > 0 || o.MaxRate > 0 {
		for i := range spans {
			e.flow(&e.owed, e.rateOver(o.active(spans[i])), i, BornByRate)
		}
	}
	if perUnit := e.perLap(o.RatePerUnit, o.MaxRatePerUnit); perUnit > 0 && e.state.clock.dt > 0 && e.state.moved() {
		for i, part := range e.state.spans {
			if from, to := o.active(part); to > from {
				distance := float64(e.state.displacement(&e.state.segments[i]).Length()/e.state.world.scale) * ((to - from) / (part.to - part.from))
				e.flow(&e.owedByDistance, float64(perUnit*distance*e.state.density), i, BornByDistance)
			}
		}
	}
	e.mergeStreams()
	e.scheduleBursts()
	e.spawnQueued()
	if o.MinAlive > 0 && !e.state.notEmitting {
		e.spawnMinAlive()
	}
}

// spawnMinAlive makes the live count up to MinAlive, if the emitter was active in this step.
func (e *emission) spawnMinAlive() {
	o := e.state.emitter
	for _, part := range e.state.spans {
		if from, to := o.active(part); to > from+instant {
			wanted := e.thin(o.MinAlive)
			e.spawner.spawn(&births{count: min(wanted, int64(o.Capacity)) - int64(e.store.count()), weight: weigh(float64(o.MinAlive), float64(wanted))})
			e.recorder.trace.NoteBirths(e.store.spawned, BornByRate, 0)
			return
		}
	}
}

// flow adds an amount to what is owed, and schedules the whole births, which fall evenly over the
// active part of one of the step's spans.
func (e *emission) flow(owed *float64, amount float64, spanIndex int, source BirthCause) {
	if !(amount > 0) || e.state.notEmitting {
		return
	}
	part := &e.state.spans[spanIndex]
	evenly := func(amount, start, length float64) {
		before := *owed
		amount = min(amount, mostBirths)
		due := math.Floor(before + amount + slack)
		*owed = before + amount - due
		// Field by field, since a literal is built elsewhere and copied.
		var stream queuedBirths
		stream.source = source
		stream.count = whole(due)
		if stream.count == 0 {
			return
		}
		stream.timed = e.state.smoothEmission || source == BornByDistance
		stream.gap = length / amount
		stream.first = start + float64((1-before)*stream.gap)
		stream.way = &e.state.segments[spanIndex]
		stream.steady = true
		stream.before = e.flowed
		stream.weight = weigh(1, e.state.density)
		e.scheduleStream(&stream)
		e.flowed += uint64(stream.count)
	}
	if part.skippedLaps > 0 {
		start, length := part.skippedTime()
		evenly(float64(amount*part.skippedLaps), start, length)
	}
	from, to := e.state.emitter.active(*part)
	evenly(amount, part.offset+from, to-from)
}

func (e *emission) perLap(least, most float64) float64 {
	if most > least {
		return exact.Lerp(least, most, e.state.rateShare)
	}
	return least
}

// rateOver gives the births, whole or not, that Rate gives over a short stretch of effect time.
func (e *emission) rateOver(from, to float64) float64 {
	o := e.state.emitter
	rate := float64(e.perLap(o.Rate, o.MaxRate) * e.state.density)
	if rate == 0 || from == to {
		return 0
	}
	if !o.RateOverTime.IsZero() {
		rate *= max(e.state.rng.overTime(&o.RateOverTime, mixRate, e.state.lapPose.lap, o.progressAt(float64((from+to)/2))), 0)
	}
	return float64(rate * (to - from))
}

// mostBirths is the highest count that a float64 holds exactly.
const mostBirths = 1 << 53

// whole converts a count, bounded alike on every CPU.
func whole(count float64) int64 {
	if !(count > 0) {
		return 0
	}
	return int64(min(count, mostBirths))
}

func (e *emission) birthsToCome() bool {
	o := e.state.emitter
	if e.state.notEmitting || e.state.density == 0 {
		return false
	}
	if o.PerParent {
		return e.birthsForCarriers()
	}
	return e.birthsAhead(&e.state.timeline, e.state.outer, e.owed)
}

// birthsAhead reports whether the rest of a timeline has births, with a fraction of one already owed.
func (e *emission) birthsAhead(t *timeline, outer []timeline, owed float64) bool {
	o := e.state.emitter
	ahead, repeats := t.aheadWithin(o.Options, outer)
	from, to := o.active(ahead)
	if (max(o.RatePerUnit, o.MaxRatePerUnit) > 0 || o.MinAlive > 0) && to > from+instant {
		return true
	}
	amount := e.rateOver(from, min(to, largest))
	if !o.RateOverTime.IsZero() && o.Duration > 0 && to > from {
		const pieces = 256
		amount = 0
		for i := 0.0; i < pieces; i++ {
			amount += e.rateOver(exact.Lerp(from, to, i/pieces), exact.Lerp(from, to, (i+1)/pieces))
		}
	}
	return amount > 0 && (repeats || owed+amount+slack >= 1) || e.burstsToCome(ahead)
}
