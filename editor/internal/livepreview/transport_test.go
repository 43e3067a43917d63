package livepreview

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestThePlayheadMoves(t *testing.T) {
	tick := func(seconds float64) func(*transport) { return func(t *transport) { t.advance(seconds) } }
	for _, c := range []struct {
		name        string
		from        float64
		do          func(*transport)
		want        float64
		wantPlaying bool
	}{
		{"with the clock", 1, tick(0.05), 1.05, true},
		{"at the chosen speed", 1, func(t *transport) { t.speed = 0.25; t.advance(0.2) }, 1.05, true},
		{"only a little after a stall", 1, tick(30), 1 + longestTick, true},
		{"round to the repeat, losing no time", 5.95, tick(0.15), 2.1, true},
		{"back inside from beyond a shortened span", 11, tick(0.1), 3.1, true},
		{"to the end and no further without repeats", 5.95, func(t *transport) { t.repeats = false; t.advance(0.1) }, 6, false},
		{"to the start when played from the end", 6, func(t *transport) { t.repeats, t.playing = false, false; t.toggle() }, 0, true},
		{"nowhere on pausing", 1.234, (*transport).toggle, 1.234, false},
		{"a step on from between steps", 1.234, func(t *transport) { t.stepBy(1) }, 1.3, false},
		{"a step back despite rounding", 0.3, func(t *transport) { t.stepBy(-1) }, 0.2, false},
		{"no earlier than the start", 0.3, func(t *transport) { t.stepBy(-10) }, 0, false},
		{"to the nearest step of a scrub", 5, func(t *transport) { t.pauseAt(1.27) }, 1.3, false},
		{"no later than the end", 5, func(t *transport) { t.pauseAt(99) }, 6, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			tr := newTransport()
			tr.span, tr.time = Span{End: 6, Repeat: 2, Lap: 2, Step: 0.1}, c.from
			c.do(&tr)
			if math.Abs(tr.time-c.want) > 1e-9 || tr.playing != c.wantPlaying {
				t.Errorf("at %g, playing %v; want %g, %v", tr.time, tr.playing, c.want, c.wantPlaying)
			}
		})
	}
}

func TestAnHourOfPlayStaysInsideTheSpan(t *testing.T) {
	tr := newTransport()
	tr.span = Span{End: 6, Repeat: 2, Lap: 2, Step: 0.125}
	for range 3601 * 8 {
		tr.advance(0.125)
		if tr.time >= 6 {
			t.Fatalf("the playhead reached %g", tr.time)
		}
	}
	if tr.time != 5 || tr.wraps != 899 { // 3601 = 5 + 899·4
		t.Errorf("at %g after %d wraps, want 5 after 899", tr.time, tr.wraps)
	}
}

func TestALoopSpansItsFirstLaps(t *testing.T) {
	for _, c := range []struct {
		name                        string
		duration, prewarm, lifetime float64
		repeat, end                 float64
	}{
		{"one lap if it starts warm", 4, 4, 3, 0, 4},
		{"a lap to fill first", 4, 0, 3, 4, 8},
		{"as many laps as a life needs", 3, 1, 8, 9, 12},
		{"several brief laps", 0.5, 1, 1, 0, 3},
		{"a limited wait for the immortal", 5, 0, math.Inf(1), 20, 25},
		{"only the start of an endless lap", 1e6, 0, 1, 0, longestSpan},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := effect.NewEmitter("a")
			e.Lifetime = effect.Constant(c.lifetime)
			got := loopSpan(&effect.Effect{Duration: c.duration, Prewarm: c.prewarm, Emitters: []effect.Emitter{e}}, 0.1)
			if got.Repeat != c.repeat || got.End != c.end {
				t.Errorf("repeats %g to %g, want %g to %g", got.Repeat, got.End, c.repeat, c.end)
			}
		})
	}
}
