package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// instant is how far apart two times may be through rounding alone, in seconds.
const instant = 1e-9

// A Hold is a stretch of effect time that repeats until it is released. The zero Hold is none.
type Hold struct {
	Start, End float64
	// Skip jumps to End on release, and does not play out the pass. Released early, it jumps from Start.
	Skip bool
}

// A span is a stretch of effect time, which counts from the start of a lap.
type span struct {
	from, to float64
	// offset takes effect time to the simulation's clock.
	offset float64
	// opens is set if what falls on from has not yet happened. closes is set if what falls on to
	// belongs to what comes after.
	opens, closes bool
	// skippedLaps counts the laps just like this one that came right before it, and have no span.
	skippedLaps float64
	// idle is set if effect time stands still, since the stage round it has it wait.
	idle bool
}

// isFirstInstant reports whether the span is only the moment at which a lap, or a pass, begins.
func (part *span) isFirstInstant() bool { return part.opens && part.to-part.from < instant }

// skippedTime gives the stretch of clock time that the skipped laps took.
func (part *span) skippedTime() (start, length float64) {
	length = float64(part.skippedLaps * (part.to - part.from))
	return part.offset + part.from - length, length
}

// A timeline maps a simulation's clock to effect time.
type timeline struct {
	begun, released bool
	// running is set while the stage round it has it play, and ran once it ever has.
	running, ran bool
	// lap is negative before time 0. holds counts the repeats of the hold, in all laps.
	lap, holds int64
	skipped    float64
	// time is the effect time at the last step.
	time float64
}

func (t *timeline) offset(o *Stage) float64 {
	return float64(float64(t.lap)*o.Duration) + float64(float64(t.holds)*(o.Hold.End-o.Hold.Start)) - t.skipped
}

// begin finds the lap for a clock that starts before 0.
func (t *timeline) begin(o *Stage, clock float64) {
	if o.Duration >= shortestLoop {
		t.lap = int64(math.Floor((clock + instant) / o.Duration))
	}
	t.time = clock - t.offset(o)
}

func (t *timeline) beforeHoldEnds(o *Stage) bool {
	return o.Hold.End > 0 && t.lap >= 0 && t.time < o.Hold.End-instant
}

func (t *timeline) holding(o *Stage) bool { return !t.released && t.beforeHoldEnds(o) }

func (t *timeline) skips(o *Stage) bool {
	return t.released && o.Hold.Skip && t.beforeHoldEnds(o)
}

// advance moves to a clock time, and appends the effect time covered to spans.
func (t *timeline) advance(o *Stage, clock float64, spans []span) []span {
	opens := !t.begun
	skippedLaps := 0.0
	t.begun = true
	for ; ; opens = true {
		part := span{from: t.time, offset: t.offset(o), opens: opens, skippedLaps: skippedLaps}
		part.to = clock - part.offset
		skippedLaps = 0
		if t.skips(o) && part.to > o.Hold.Start-instant {
			part.to = max(t.time, o.Hold.Start)
			part.closes = true
			if t.time < o.Hold.Start-instant {
				spans = append(spans, part)
			}
			t.skipped = t.skipped + (o.Hold.End - part.to)
			t.time = o.Hold.End
			continue
		}
		start := 0.0
		end := o.Duration
		count := &t.lap
		holding := t.holding(o)
		if holding {
			start = o.Hold.Start
			end = o.Hold.End
			count = &t.holds
		}
		if wraps := holding || o.Duration > 0 && (o.Loop || t.lap < 0); !wraps || part.to < end-instant || len(spans) > 4*limits.StepLaps {
			t.time = part.to
			return append(spans, part)
		}
		skippedLaps = min(math.Floor((part.to-end)/(end-start))-limits.StepLaps, float64(1<<62-*count))
		if endless := holding || o.Loop && o.Hold.End == 0; !endless {
			skippedLaps = min(skippedLaps, float64(-2-t.lap)) // Only the laps before time 0 are alike.
		}
		skippedLaps = max(skippedLaps, 0)
		*count += int64(skippedLaps) + 1
		part.to = end
		part.closes = true
		spans = append(spans, part)
		t.time = start
		if !holding && t.lap > 0 {
			t.released = false
		}
	}
}

// ahead gives the effect time still to come, and whether some of it comes again and again.
func (t *timeline) ahead(o *Stage) (part span, repeats bool) {
	switch {
	case o.Loop || t.lap < 0:
		return span{to: o.Duration, opens: true, closes: true}, true
	case t.holding(o) && t.time > o.Hold.Start-instant:
		return span{from: o.Hold.Start, to: math.Inf(1), opens: true}, true
	}
	return span{from: t.time, to: math.Inf(1), opens: !t.begun}, t.holding(o)
}

// Release lets effect time run on past the Hold. A loop holds again in its next lap.
func (s *Simulation) Release() {
	s.state.timeline.released = true
	releaseAll(s.state.outer)
	if at := s.state.attached; at != nil {
		releaseAll(at.outer)
		for i := range at.list {
			at.list[i].playing.timeline.released = true
		}
	}
}

// progressAt gives an effect time as a share of the duration, for the curves over time.
func (o *Options) progressAt(time float64) float64 {
	if o.Duration == 0 {
		return 0
	}
	return min(max((time-o.Delay)/o.Duration, 0), 1)
}
