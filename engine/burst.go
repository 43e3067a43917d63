package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// Forever is the Cycles of a burst that never stops.
const Forever = -1

// A Burst is many births at one moment, perhaps repeated. Cycle k fires at the end of the step that
// reaches Time + k·Interval, if that falls before the Duration.
type Burst struct {
	Time  float64
	Count int
	// MaxCount, if above Count, makes each cycle sample its count between the two.
	MaxCount int
	// Interval is the time between cycles. At 0 they all fire together, and Forever fires once.
	Interval float64
	// Cycles is 1 by default, or Forever.
	Cycles int
	// Trigger, if set, makes the burst wait for [Simulation.Trigger].
	Trigger string
}

func (b *Burst) validate(check *validator) {
	check.within("a burst's Time", b.Time, 0, largest)
	check.within("a burst's Count", float64(b.Count), 0, math.MaxInt32)
	check.within("a burst's MaxCount", float64(b.MaxCount), 0, math.MaxInt32)
	check.within("a burst's Interval", b.Interval, 0, largest)
	check.within("a burst's Cycles", float64(b.Cycles), Forever, math.MaxInt32)
}

// briefestInterval keeps a count of cycles finite.
const briefestInterval = 1e-100

// cyclesBy counts the cycles that fall at or before a time.
func (b *Burst) cyclesBy(time float64) float64 {
	cycles := float64(max(b.Cycles, 1))
	switch {
	case time < b.Time:
		return 0
	case b.Interval == 0:
		return cycles
	case b.Cycles == Forever:
		cycles = math.MaxFloat64
	}
	return min(math.Floor((time-b.Time)/max(b.Interval, briefestInterval))+1, cycles)
}

// cyclesIn gives the first cycle that falls in a span before end, and how many do. Counting from
// the clock, and keeping no state, is what makes each fire exactly once.
func (b *Burst) cyclesIn(part span, end float64) (first, count float64) {
	from, to := part.from+instant, part.to+instant
	if part.opens {
		from = part.from - instant
	}
	if part.closes {
		to = part.to - instant
	}
	first = b.cyclesBy(from)
	return first, max(b.cyclesBy(min(to, end-instant))-first, 0)
}

// sinceStart shifts a span, so that it counts from the emitter's Start.
func (o *Options) sinceStart(part span) span {
	part.from -= o.Start
	part.to -= o.Start
	part.offset += o.Start
	return part
}

func (e *emission) scheduleBursts() {
	o := e.state.emitter
	triggered := len(e.triggered)
	for i := 0; i < len(o.Bursts); i++ {
		if burst := &o.Bursts[i]; burst.Trigger == "" {
			for _, part := range e.state.spans {
				e.fire(burst, i, o.sinceStart(part), o.end()-o.Start)
			}
		}
	}
	if triggered > 0 {
		e.scheduleTriggered(triggered)
	}
}

// fire schedules the cycles of the burst with an index that fall in a span before end.
func (e *emission) fire(b *Burst, index int, part span, end float64) {
	first, cycles := b.cyclesIn(part, end)
	if cycles == 0 || e.state.notEmitting {
		return
	}
	due := queuedBirths{births: births{timed: e.state.smoothEmission}, source: BornInBurst, burst: index}
	together := func(cycles, start, length float64) {
		mean := float64(e.thin(b.Count)+e.thin(max(b.Count, b.MaxCount))) / 2
		due.count = whole(float64(cycles * mean))
		due.weight = weigh(float64(b.Count+max(b.Count, b.MaxCount))/2, mean)
		due.first = start
		due.gap = length / float64(max(due.count, 1))
		e.schedule(&due)
	}
	if part.skippedLaps > 0 {
		start, length := part.skippedTime()
		together(float64(cycles*part.skippedLaps), start, length)
	}
	start := part.offset + b.Time + float64(first*b.Interval)
	if cycles > max(limits.StepBurstCycles-e.birthQueue.cycles, 1) {
		together(cycles, start, float64(cycles*b.Interval))
		return
	}
	e.birthQueue.cycles += cycles
	due.first = start
	due.gap = 0
	due.opensLap = b.Trigger == "" && part.isFirstInstant()
	for range int(cycles) {
		count := b.Count
		if b.MaxCount > b.Count {
			count += int(float64(e.state.rng.uniform(chooseBurstCount, e.burstsFired)) * (float64(b.MaxCount-b.Count) + 1))
			e.burstsFired++
		}
		due.count = e.thin(count)
		due.weight = weigh(float64(count), float64(due.count))
		e.schedule(&due)
		due.first += b.Interval
	}
}

func (e *emission) burstsToCome(ahead span) bool {
	o := e.state.emitter
	for i := range o.Bursts {
		b := &o.Bursts[i]
		if _, cycles := b.cyclesIn(o.sinceStart(ahead), o.end()-o.Start); cycles > 0 && b.Trigger == "" && max(b.Count, b.MaxCount) > 0 {
			return true
		}
	}
	return len(e.triggered) > 0
}
