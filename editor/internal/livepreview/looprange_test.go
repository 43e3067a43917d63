package livepreview

import "testing"

func TestPlayKeepsToTheLoopRange(t *testing.T) {
	in := func(time float64) func(*transport) { return func(t *transport) { t.time = time; t.markIn() } }
	out := func(time float64) func(*transport) { return func(t *transport) { t.time = time; t.markOut() } }
	for _, c := range []struct {
		name string
		do   func(*transport)
		loop Range
		time float64 // an eighth of a second later
	}{
		{"wraps at its end", func(t *transport) { t.time = 1.9375 }, Range{1, 2}, 1.0625},
		{"comes back from far beyond", func(t *transport) { t.time = 3.5 }, Range{1, 2}, 1},
		{"stops at its end without Loop", func(t *transport) { t.time, t.repeats = 2, false }, Range{1, 2}, 2},
		{"plays it again from there", func(t *transport) {
			t.time = 2
			t.repeats = false
			t.playing = false
			t.toggle()
		}, Range{1, 2}, 1.125},
		{"in snaps and keeps the end", in(1.5625), Range{1.5, 2}, 1.6875},
		{"in past the end runs to the last step", in(3), Range{3, 4}, 3.125},
		{"out before the start runs from 0", out(0.5), Range{0, 0.5}, 0.125},
		{"is forgotten beyond a shortened span", func(t *transport) { t.span.End = 0.5 }, Range{}, 0.125},
	} {
		t.Run(c.name, func(t *testing.T) {
			head := newTransport()
			head.span = Span{End: 4, Step: 0.25}
			head.setLoop(Range{2, 1})
			c.do(&head)
			head.advance(0.125)
			if head.loopRange() != c.loop || head.time != c.time {
				t.Errorf("range %v at %g, want %v at %g", head.loopRange(), head.time, c.loop, c.time)
			}
		})
	}
}
