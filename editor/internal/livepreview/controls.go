package livepreview

import (
	"time"

	"fyne.io/fyne/v2"
)

// Playing reports whether the effect is playing.
func (s *Preview) Playing() bool { return s.transport.playing }

// Time gives the playhead, in seconds.
func (s *Preview) Time() float64 { return s.transport.time }

// Span gives the stretch of time that the timeline covers.
func (s *Preview) Span() Span { return s.transport.span }

// TogglePlay plays or pauses.
func (s *Preview) TogglePlay() { s.steer((*transport).toggle) }

// Play plays on from the playhead, even at the end of the Span, which a cue may be about to move.
func (s *Preview) Play() { s.steer(func(t *transport) { t.playing = true }) }

// Step gives the last step at or before the playhead.
func (s *Preview) Step() int64 { return int64(s.transport.span.StepAt(s.transport.time)) }

// Restart plays from the start, or that of the loop range.
func (s *Preview) Restart() {
	s.steer(func(t *transport) { t.time, t.playing = t.loopRange().From, true })
}

// StepBy pauses, and moves by a number of steps, forwards or backwards.
func (s *Preview) StepBy(steps int) { s.steer(func(t *transport) { t.stepBy(steps) }) }

// GoToStart moves the playhead to 0.
func (s *Preview) GoToStart() { s.steer(func(t *transport) { t.seek(0) }) }

// GoToEnd pauses at the last step.
func (s *Preview) GoToEnd() { s.steer(func(t *transport) { t.pauseAt(t.span.End) }) }

// Scrub pauses at the step nearest to a time.
func (s *Preview) Scrub(time float64) { s.steer(func(t *transport) { t.pauseAt(time) }) }

// ScrubFreely pauses at a time, which may lie between two steps.
func (s *Preview) ScrubFreely(time float64) {
	s.steer(func(t *transport) { t.time, t.playing = min(max(time, 0), t.lastStep()), false })
}

// SetSpeed sets how many seconds of the effect pass in one of the clock.
func (s *Preview) SetSpeed(speed float64) { s.steer(func(t *transport) { t.speed = speed }) }

// SetRepeats chooses between wrapping and pausing at the end of the Span.
func (s *Preview) SetRepeats(repeats bool) { s.steer(func(t *transport) { t.repeats = repeats }) }

// keepPlayheadInside brings back a playhead that an edit left past the end. It stays as far through
// the effect as it was, since the very end of a one-shot shows nothing either.
func (s *Preview) keepPlayheadInside() {
	before, end := s.lastEnd, s.transport.span.End
	s.lastEnd = end
	if end < before && s.transport.time > end {
		s.steer(func(t *transport) { t.seek(t.time / before * end) })
	}
}

func (s *Preview) steer(change func(*transport)) {
	before := s.transport
	change(&s.transport)
	if s.transport != before {
		s.runClock()
		// Guides that follow the playhead set the view, which asks; a second request would be drawn too.
		asked := s.asked
		s.publish(Moved)
		if s.asked == asked {
			s.ask()
		}
	}
}

// runClock keeps the clock ticking exactly while the effect plays. Fyne's
// animations tick once before each painting of the window, which no timer could match.
func (s *Preview) runClock() {
	switch wanted := s.transport.playing && s.running(); {
	case wanted && s.clock == nil:
		s.ticked = time.Now()
		s.meter.restart(s.ticked)
		s.clock = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever}
		s.clock.Tick = func(float32) { s.tick(time.Now()) }
		s.animate(s.clock)
	case !wanted && s.clock != nil:
		s.clock.Stop()
		s.clock = nil
	}
}

// arrived takes in a goroutine's work. After a late picture the next is asked for at
// once: waiting for a tick would halve the rate of one that is only just late.
func (s *Preview) arrived() {
	if s.overdue {
		s.tick(time.Now())
	} else {
		s.collect()
	}
}

// tick moves the playhead on, once the last picture asked for has come.
func (s *Preview) tick(now time.Time) {
	s.collect()
	s.overdue = s.transport.playing && s.answered != s.asked
	if s.transport.playing && !s.overdue {
		elapsed := now.Sub(s.ticked).Seconds()
		s.ticked = now
		s.steer(func(t *transport) { t.advance(elapsed) })
	}
}
