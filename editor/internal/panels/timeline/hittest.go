package timeline

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// grabReach is from how far away an edge or a diamond is taken hold of.
const grabReach float32 = 6

// A part is a kind of thing that can be dragged to edit the effect.
type part int

const (
	nothing part = iota
	wholeBar
	barStart
	barEnd
	diamond
	effectEnd
	holdStart
	holdEnd
	wholeGroup
	groupEnd
)

// A dragTarget is one thing that can be dragged.
type dragTarget struct {
	part
	emitter, burst int
	// time is what a drag moves, in the seconds of the emitter's group. For a group's end it is the bar's length.
	time float64
}

// A targetFinder keeps the nearest of the drag targets that it is offered.
type targetFinder struct {
	x, within float32
	found     dragTarget
}

func (f *targetFinder) offer(x float32, g dragTarget) {
	if distance := max(x-f.x, f.x-x); distance <= f.within {
		f.within, f.found = distance, g
	}
}

// shownEnd is where the effect's end is drawn. An effect can be over before its duration, and
// its end then waits at the end of the timeline.
func shownEnd(fx *effect.Effect, span livepreview.Span) float64 { return min(fx.Duration, span.End) }

// effectTargetAt finds what is at x in the effect's own lane.
func effectTargetAt(fx *effect.Effect, span livepreview.Span, a axis, x float32) dragTarget {
	f := targetFinder{x: x, within: grabReach}
	f.offer(a.place(shownEnd(fx, span)), dragTarget{part: effectEnd, time: shownEnd(fx, span)})
	if hold := fx.Hold; hold != nil {
		f.offer(a.place(hold.Start), dragTarget{part: holdStart, time: hold.Start})
		// Where the two ends meet, the hold's is taken from the left and the effect's from the right.
		f.offer(a.place(hold.End)-1, dragTarget{part: holdEnd, time: hold.End})
	}
	return f.found
}

func hasRate(e *effect.Emitter) bool {
	return e.Rate != (effect.Number{}) || e.RatePerUnit != (effect.Number{})
}

// hasBar is false for an emitter that is only triggered or spawned by another, since start and length do not
// apply to it.
func hasBar(e *effect.Emitter) bool {
	return !e.IsEmitter() || hasRate(e) || slices.ContainsFunc(e.Bursts, func(b effect.Burst) bool { return b.Trigger == "" })
}

// diamondAt keeps a diamond at either end of the axis whole.
func (a axis) diamondAt(time float64) float32 {
	return min(max(a.place(time), diamondRadius), a.width-diamondRadius)
}

// targetAt finds what is at x on a row's track. Diamonds lie along its top.
func (t row) targetAt(x, y float32) dragTarget {
	fx, e, index := t.timing, t.shown, t.emitter
	f := targetFinder{x: x, within: grabReach}
	if y <= t.diamondY()+grabReach {
		for i, burst := range e.Bursts {
			for _, firing := range t.firings(burst, fx, e) {
				f.offer(t.diamondAt(firing.time), dragTarget{diamond, index, i, e.Start + burst.Time})
			}
		}
	}
	if f.found.part != nothing || !hasBar(e) || len(t.plays) == 0 {
		return f.found
	}
	for _, b := range t.bars(fx, e) {
		if time := t.timeAt(x); time >= b.from && time <= b.to {
			f.found = dragTarget{part: wholeBar, emitter: index, time: e.Start}
		}
	}
	// A short bar keeps its middle for moving it.
	edges := t.edges(fx, e)
	if f.found.part == wholeBar {
		f.within = min(grabReach, (t.place(edges.to)-t.place(edges.from))/3)
	}
	f.offer(t.place(edges.from), dragTarget{part: barStart, emitter: index, time: e.Start})
	f.offer(t.place(edges.to), dragTarget{part: barEnd, emitter: index, time: (edges.to - t.plays[0].zero) * t.pace})
	switch {
	case e.IsEmitter() || f.found.part == nothing:
		return f.found
	case f.found.part == barEnd:
		return dragTarget{part: groupEnd, emitter: index, time: edges.to - edges.from}
	}
	return dragTarget{part: wholeGroup, emitter: index}
}
