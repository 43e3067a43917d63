package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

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
func (s *Simulation) spawnScheduled() {
	o := &s.options
	s.birthQueue = birthQueue{items: s.birthQueue.items[:0], streams: s.birthQueue.streams[:0]}
	if o.Rate > 0 || o.MaxRate > 0 {
		for i, part := range s.spans {
			s.flow(&s.owed, s.rateOver(o.active(part)), i, BornByRate)
		}
	}
	if perUnit := s.perLap(o.RatePerUnit, o.MaxRatePerUnit); perUnit > 0 && s.clock.dt > 0 && s.moved() {
		for i, part := range s.spans {
			if from, to := o.active(part); to > from {
				distance := float64(s.displacement(&s.segments[i]).Length()/s.world.scale) * ((to - from) / (part.to - part.from))
				s.flow(&s.owedByDistance, float64(perUnit*distance*s.density), i, BornByDistance)
			}
		}
	}
	s.mergeStreams()
	s.scheduleBursts()
	s.spawnQueued()
	if o.MinAlive > 0 && !o.NotEmitting {
		s.spawnMinAlive()
	}
}

// spawnMinAlive makes the live count up to MinAlive, if the emitter was active in this step.
func (s *Simulation) spawnMinAlive() {
	o := &s.options
	for _, part := range s.spans {
		if from, to := o.active(part); to > from+instant {
			wanted := s.thin(o.MinAlive)
			s.spawn(&births{count: min(wanted, int64(o.Capacity)) - int64(s.store.count()), weight: weigh(float64(o.MinAlive), float64(wanted))})
			s.trace.NoteBirths(s.spawned, BornByRate, 0)
			return
		}
	}
}

// flow adds an amount to what is owed, and schedules the whole births, which fall evenly over the
// active part of one of the step's spans.
func (s *Simulation) flow(owed *float64, amount float64, spanIndex int, source BirthCause) {
	if !(amount > 0) || s.options.NotEmitting {
		return
	}
	part := &s.spans[spanIndex]
	evenly := func(amount, start, length float64) {
		before, amount := *owed, min(amount, mostBirths)
		due := math.Floor(before + amount + slack)
		*owed = before + amount - due
		gap := length / amount
		s.scheduleStream(queuedBirths{source: source, births: births{
			count: whole(due), timed: s.options.SmoothEmission || source == BornByDistance,
			first: start + float64((1-before)*gap), gap: gap, way: &s.segments[spanIndex], steady: true, before: s.flowed,
			weight: weigh(1, s.density),
		}})
		s.flowed += uint64(whole(due))
	}
	if part.skippedLaps > 0 {
		start, length := part.skippedTime()
		evenly(float64(amount*part.skippedLaps), start, length)
	}
	from, to := s.options.active(*part)
	evenly(amount, part.offset+from, to-from)
}

func (s *Simulation) perLap(least, most float64) float64 {
	if most > least {
		return exact.Lerp(least, most, s.rateShare)
	}
	return least
}

// rateOver gives the births, whole or not, that Rate gives over a short stretch of effect time.
func (s *Simulation) rateOver(from, to float64) float64 {
	o := &s.options
	rate := float64(s.perLap(o.Rate, o.MaxRate) * s.density)
	if rate == 0 || from == to {
		return 0
	}
	if !o.RateOverTime.IsZero() {
		rate *= max(o.RateOverTime.At(o.progressAt(float64((from+to)/2))), 0)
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

func (s *Simulation) birthsToCome() bool {
	o := &s.options
	if o.NotEmitting || s.density == 0 {
		return false
	}
	ahead, repeats := s.timeline.ahead(o)
	from, to := o.active(ahead)
	if (max(o.RatePerUnit, o.MaxRatePerUnit) > 0 || o.MinAlive > 0) && to > from+instant {
		return true
	}
	amount := s.rateOver(from, min(to, largest))
	if !o.RateOverTime.IsZero() && o.Duration > 0 {
		const pieces = 256
		amount = 0
		for i := 0.0; i < pieces; i++ {
			amount += s.rateOver(exact.Lerp(from, to, i/pieces), exact.Lerp(from, to, (i+1)/pieces))
		}
	}
	return amount > 0 && (repeats || s.owed+amount+slack >= 1) || s.burstsToCome(ahead)
}
