package livepreview

import (
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
)

// Playing reports whether the effect is playing.
func (p *Preview) Playing() bool { return p.transport.playing }

// Time gives the playhead, in seconds.
func (p *Preview) Time() float64 { return p.transport.time }

// Span gives the stretch of time that the timeline covers.
func (p *Preview) Span() Span { return p.transport.span }

// TogglePlay plays or pauses.
func (p *Preview) TogglePlay() { p.changeTransport((*transport).toggle) }

// Play plays on from the playhead, even at the end of the Span, which a new input event may be about to move.
func (p *Preview) Play() { p.changeTransport(func(t *transport) { t.playing = true }) }

// Step gives the last step at or before the playhead.
func (p *Preview) Step() int64 { return int64(p.transport.span.StepAt(p.transport.time)) }

// Restart plays from the start, or that of the loop range.
func (p *Preview) Restart() {
	p.changeTransport(func(t *transport) { t.time, t.playing = t.loopRange().From, true })
}

// StepBy pauses, and moves by a number of steps, forwards or backwards.
func (p *Preview) StepBy(steps int) { p.changeTransport(func(t *transport) { t.stepBy(steps) }) }

// GoToStart moves the playhead to 0.
func (p *Preview) GoToStart() { p.changeTransport(func(t *transport) { t.seek(0) }) }

// GoToEnd pauses at the last step.
func (p *Preview) GoToEnd() { p.changeTransport(func(t *transport) { t.pauseAt(t.span.End) }) }

// Scrub pauses at the step nearest to a time.
func (p *Preview) Scrub(time float64) { p.changeTransport(func(t *transport) { t.pauseAt(time) }) }

// ScrubFreely pauses at a time, which may lie between two steps.
func (p *Preview) ScrubFreely(time float64) {
	p.changeTransport(func(t *transport) { t.time, t.playing = min(max(time, 0), t.lastStep()), false })
}

// SetSpeed sets how many seconds of the effect pass in one of the clock.
func (p *Preview) SetSpeed(speed float64) { p.changeTransport(func(t *transport) { t.speed = speed }) }

// SetRepeats chooses between wrapping and pausing at the end of the Span.
func (p *Preview) SetRepeats(repeats bool) {
	p.changeTransport(func(t *transport) { t.repeats = repeats })
}

// Playhead gives the playhead, the loop range and the pause.
func (p *Preview) Playhead() workspace.Playhead {
	t := p.transport
	return workspace.Playhead{Time: t.time, End: max(p.lastEnd, t.time), LoopFrom: t.loop.From, LoopTo: t.loop.To, Paused: !t.playing}
}

// SetPlayhead puts them back, once the same effect has been opened again.
func (p *Preview) SetPlayhead(kept workspace.Playhead) {
	p.lastEnd = kept.End
	p.changeTransport(func(t *transport) {
		t.time = kept.Time
		t.loop = Range{kept.LoopFrom, kept.LoopTo}
		t.playing = !kept.Paused
	})
}

// keepPlayheadInside moves back a playhead that an edit left past the end. It keeps the same fraction
// of the span: clamping it to the end of a one-shot effect would show nothing.
func (p *Preview) keepPlayheadInside() {
	before := p.lastEnd
	end := p.transport.span.End
	p.lastEnd = end
	if end < before && p.transport.time > end {
		p.changeTransport(func(t *transport) { t.seek(t.time / before * end) })
	}
}

func (p *Preview) changeTransport(change func(*transport)) {
	before := p.transport
	change(&p.transport)
	if p.transport != before {
		p.runClock()
		// A subscriber may call SetView, which requests a picture. Do not request a second one.
		asked := p.requested
		p.publish(Moved)
		if p.requested == asked {
			p.requestPicture()
		}
	}
}

// runClock keeps the clock ticking exactly while the effect plays.
func (p *Preview) runClock() {
	switch wanted := p.transport.playing && p.running(); {
	case wanted && p.clock == nil:
		p.ticked = time.Now()
		p.sampler.restart(p.ticked)
		p.clock = fynecompat.NewFrameClock(p.tick)
		p.animate(p.clock)
	case !wanted && p.clock != nil:
		p.clock.Stop()
		p.clock = nil
	}
}

// onFinished collects a goroutine's work. If the picture missed its tick, the next is requested at
// once: waiting for another tick would halve the frame rate of an effect that is only slightly slow.
func (p *Preview) onFinished() {
	if p.overdue {
		p.tick(time.Now())
	} else {
		p.collect()
	}
}

// tick moves the playhead on, once the last picture asked for has come.
func (p *Preview) tick(now time.Time) {
	p.collect()
	p.overdue = p.transport.playing && p.presented != p.requested
	if p.transport.playing && !p.overdue {
		elapsed := now.Sub(p.ticked).Seconds()
		p.ticked = now
		p.changeTransport(func(t *transport) { t.advance(elapsed) })
	}
}
