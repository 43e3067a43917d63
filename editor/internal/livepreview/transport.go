package livepreview

import "math"

// longestTick is the most time that passes between two pictures. An effect too
// heavy for the machine plays slowly, and does not fall ever further behind.
const longestTick = 0.2

// A transport is the playhead and how it moves. It has no clock of its own.
type transport struct {
	span    Span
	time    float64
	speed   float64
	playing bool
	repeats bool
	loop    Range
	// wraps counts how often play has come round to the span's Repeat.
	wraps int
}

func newTransport() transport {
	return transport{span: Span{End: 1, Step: 1.0 / 60}, speed: 1, playing: true, repeats: true}
}

func (t *transport) advance(seconds float64) {
	t.time += min(seconds, longestTick) * t.speed
	switch loop := t.loopRange(); {
	case loop != Range{} && t.time >= loop.To:
		t.leave(loop)
	case t.time < t.span.End:
	case t.repeats:
		t.time = t.span.Repeat + math.Mod(t.time-t.span.End, t.span.End-t.span.Repeat)
		t.wraps++
	default:
		t.time = t.span.End
		t.playing = false
	}
}

// leave wraps or stops a playhead that has passed the end of the loop range.
func (t *transport) leave(loop Range) {
	switch over := t.time - loop.To; {
	case !t.repeats:
		t.time = loop.To
		t.playing = false
	case over > longestTick*t.speed: // The user moved it past the range.
		t.time = loop.From
	default:
		t.time = loop.From + math.Mod(over, loop.To-loop.From)
	}
}

func (t *transport) toggle() {
	t.playing = !t.playing
	loop := t.loopRange()
	if loop == (Range{}) {
		loop.To = t.lastStep()
	}
	if t.playing && !t.repeats && t.time >= loop.To {
		t.time = loop.From
	}
}

func (t *transport) lastStep() float64 { return float64(t.span.StepAt(t.span.End)) * t.span.Step }

// nearestStep gives the time of the step nearest to a time, within the span.
func (t *transport) nearestStep(time float64) float64 {
	return min(max(math.Round(time/t.span.Step)*t.span.Step, 0), t.lastStep())
}

func (t *transport) seek(time float64) { t.time = t.nearestStep(time) }

func (t *transport) pauseAt(time float64) {
	t.playing = false
	t.seek(time)
}

func (t *transport) stepBy(steps int) {
	t.pauseAt(float64(t.span.StepAt(t.time)+steps) * t.span.Step)
}
