package engine

import "math"

// Forever is the Cycles of a burst that never stops.
const Forever = -1

// A Burst is many births at one moment, perhaps repeated. Cycle k fires at the end of the step that
// reaches Time + k·Interval, if that falls before the Duration.
type Burst struct {
	Time  float64
	Count int
	// MaxCount, if above Count, makes each cycle draw its count between the two.
	MaxCount int
	// Interval is the time between cycles. At 0 they all fire together, and Forever fires once.
	Interval float64
	// Cycles is 1 by default, or Forever.
	Cycles int
}

func (b *Burst) audit(a *audit) {
	a.within("a burst's Time", b.Time, 0, largest)
	a.within("a burst's Count", float64(b.Count), 0, math.MaxInt32)
	a.within("a burst's MaxCount", float64(b.MaxCount), 0, math.MaxInt32)
	a.within("a burst's Interval", b.Interval, 0, largest)
	a.within("a burst's Cycles", float64(b.Cycles), Forever, math.MaxInt32)
}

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
	return min(math.Floor((time-b.Time)/b.Interval)+1, cycles)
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

// maxDrawnCycles is how many cycles of one step draw their own count. More take the mean.
const maxDrawnCycles = 1024

// births gives the particles of some cycles of a burst.
func (s *Simulation) births(b *Burst, cycles float64) float64 {
	spread := max(b.MaxCount-b.Count, 0)
	if spread == 0 || cycles > maxDrawnCycles {
		return math.Floor(cycles * (float64(b.Count) + float64(float64(spread)/2)))
	}
	total := 0.0
	for range int(cycles) {
		total += float64(b.Count) + math.Floor(float64(s.dice.roll(chooseBurstCount, s.burstsFired))*float64(spread+1))
		s.burstsFired++
	}
	return total
}
