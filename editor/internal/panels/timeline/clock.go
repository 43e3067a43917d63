package timeline

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// mostPlays bounds the work of drawing groups that start again and again.
const mostPlays = 256

// A play is one run of a group's members. Their time is 0 at zero, and they stop at until, both on the timeline.
type play struct{ zero, until float64 }

// A clock lays the times of a group's members on the timeline.
type clock struct {
	// pace is how many of their seconds pass in one of the timeline's.
	pace  float64
	plays []play
	span  livepreview.Span
	// events is the recorded input.
	events []inputreplay.Event
	// trigger starts each play, unless it is "".
	trigger string
	// nested is set if they keep to a timing other than the effect's.
	nested bool
}

// clockOf has no plays for members that wait for a trigger which was not fired, or for a parent.
func clockOf(fx *effect.Effect, s effect.Schedule, span livepreview.Span, events []inputreplay.Event) clock {
	c := clock{pace: s.Pace, span: span, events: events, nested: s.Carrier >= 0}
	if s.Carrier < 0 {
		c.plays = []play{{0, span.End}}
	} else {
		c.trigger = fx.Emitters[s.Carrier].Trigger
	}
	for _, event := range events {
		if event.Kind == inputreplay.Trigger && event.Name == c.trigger {
			c.plays = append(c.plays, play{float64(event.Step) * span.Step, span.End})
		}
	}
	for i, stage := range s.Outer {
		inner := s.Timing
		if i+1 < len(s.Outer) {
			inner = s.Outer[i+1].Timing
		}
		c.plays = c.playsWithin(stage, inner)
		c.nested = true
	}
	return c
}

// playsWithin gives the runs of what a stage starts. A loop runs while the stage is open, and anything else from
// each start to the next.
func (c clock) playsWithin(stage effect.Stage, inner effect.Timing) (plays []play) {
	around, opening := timingOf(stage.Timing), &effect.Emitter{Start: stage.Start}
	gap := c.span.End / mostPlays
	if inner.Loop {
		for _, b := range c.bars(around, opening, gap) {
			plays = append(plays, play{b.from, b.to})
		}
		return plays[:min(len(plays), mostPlays)]
	}
	for _, outer := range c.plays {
		one := c
		one.plays = []play{outer}
		starts := one.firings(effect.Burst{Cycles: 1}, around, opening, gap)
		if inner.Hold != nil { // It lets later starts pass while it holds.
			starts = starts[:min(len(starts), 1)]
		}
		for i, start := range starts {
			plays = append(plays, play{start.time, c.span.End})
			if i > 0 {
				plays[len(plays)-2].until = start.time
			}
		}
	}
	return plays[:min(len(plays), mostPlays)]
}

// timingOf gives an effect that has only a timing.
func timingOf(t effect.Timing) *effect.Effect {
	if t.Duration == 0 {
		t.Duration = latestTime
	}
	return &effect.Effect{Duration: t.Duration, Loop: t.Loop, Hold: t.Hold}
}

// at gives where a time of a play lies on the timeline.
func (c clock) at(p play, time float64) float64 { return p.zero + time/c.pace }

// spanOf gives the timeline as a play's members count it, with the outro of their own hold.
func (c clock) spanOf(p play, hold *effect.Hold) livepreview.Span {
	span := c.span
	span.End, span.Step = (p.until-p.zero)*c.pace, span.Step*c.pace
	span.Outro.Start, span.Outro.Delay = span.Outro.Start*c.pace, span.Outro.Delay*c.pace
	if !c.nested || hold == nil {
		return span
	}
	var release float64
	if release, span.Released = c.releaseOf(p); span.Released {
		pass := hold.End - hold.Start
		span.Outro.Start = max(release-p.zero, 0) * c.pace
		if !hold.Skip {
			span.Outro.Start = hold.End + max(math.Ceil((span.Outro.Start-hold.End)/pass), 0)*pass
		}
		span.Outro.Delay = span.Outro.Start - hold.End
	}
	return span
}

// releaseOf gives the time of the first release after the trigger that started a play.
func (c clock) releaseOf(p play) (time float64, ok bool) {
	for _, event := range c.events {
		switch at := float64(event.Step) * c.span.Step; {
		case event.Kind == inputreplay.Trigger && event.Name == c.trigger && at < p.zero+c.span.Step/2:
			ok = false
		case event.Kind == inputreplay.Release && !ok:
			time, ok = at, true
		}
	}
	return time, ok
}

// bars gives when an emitter that keeps to a timing emits, on the timeline.
func (c clock) bars(timing *effect.Effect, e *effect.Emitter, gap float64) (bars []bar) {
	for _, p := range c.plays {
		span := c.spanOf(p, timing.Hold)
		for _, b := range releasedBars(barsOf(timing, e, span.End, gap*c.pace), timing, e, span) {
			bars = append(bars, bar{c.at(p, b.from), min(c.at(p, b.to), p.until)})
		}
	}
	return bars
}

// firings gives when one of its bursts fires, on the timeline.
func (c clock) firings(burst effect.Burst, timing *effect.Effect, e *effect.Emitter, gap float64) (firings []firing) {
	if burst.Trigger != "" {
		burst.Time, burst.Interval = burst.Time/c.pace, burst.Interval/c.pace
		return triggeredFirings(burst, c.events, c.span, gap)
	}
	for _, p := range c.plays {
		for _, f := range releasedFirings(burst, timing, e, c.spanOf(p, timing.Hold), gap*c.pace) {
			firings = append(firings, firing{c.at(p, f.time), f.repeat || len(firings) > 0})
		}
	}
	return firings
}

// edges gives the ends of an emitter's bar in the first play. It needs one.
func (c clock) edges(timing *effect.Effect, e *effect.Emitter) bar {
	first := c.plays[0]
	return bar{c.at(first, e.Start), min(c.at(first, stopOf(timing, e)), first.until)}
}

// playAt gives the last play to have begun at a time of the timeline.
func (c clock) playAt(time float64) (play, bool) {
	for _, p := range slices.Backward(c.plays) {
		if time >= p.zero && time <= p.until {
			return p, true
		}
	}
	return play{}, false
}
