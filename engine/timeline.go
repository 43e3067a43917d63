package engine

import "math"

// instant is how far apart two times may be through rounding alone, in seconds.
const instant = 1e-9

// A span is a stretch of effect time, which counts from the start of a lap.
type span struct {
	from, to float64
	// opens is set if what falls on from has not yet happened. closes is set if what falls on to
	// belongs to the next lap.
	opens, closes bool
}

// A timeline maps a simulation's clock to effect time.
type timeline struct {
	begun bool
	lap   int64
	// The last step ran from this clock time to that, starting in firstLap.
	before, now float64
	firstLap    int64
	firstOpens  bool
}

// begin finds the lap for a clock that starts before 0.
func (t *timeline) begin(o *Options, time float64) {
	if t.before, t.now = time, time; o.Duration > 0 {
		t.lap = int64(math.Floor((time + instant) / o.Duration))
	}
}

func (t *timeline) advance(o *Options, before, now float64) {
	t.before, t.now, t.firstLap, t.firstOpens, t.begun = before, now, t.lap, !t.begun, true
	if o.Duration > 0 && (o.Loop || t.lap < 0) {
		reached := math.Floor((now + instant) / o.Duration)
		if !o.Loop {
			reached = min(reached, 0)
		}
		t.lap = max(t.lap, int64(min(reached, 1<<62)))
	}
}

// maxLapsPerStep bounds the work of one absurdly long step; only its last laps give births.
const maxLapsPerStep = 1 << 14

// spans yields the effect time that the last step covered.
func (t *timeline) spans(o *Options, yield func(span)) {
	for lap := max(t.firstLap, t.lap-maxLapsPerStep); lap <= t.lap; lap++ {
		start := float64(float64(lap) * o.Duration)
		part := span{from: 0, to: t.now - start, opens: true}
		if lap == t.firstLap {
			part.from, part.opens = t.before-start, t.firstOpens
		}
		if lap < t.lap {
			part.to, part.closes = o.Duration, true
		}
		yield(part)
	}
}

// ahead gives the effect time still to come, up to one whole lap of it.
func (t *timeline) ahead(o *Options) span {
	if o.Loop || t.lap < 0 {
		return span{to: o.Duration, opens: true, closes: true}
	}
	return span{from: t.now - float64(float64(t.lap)*o.Duration), to: math.Inf(1), opens: !t.begun}
}
