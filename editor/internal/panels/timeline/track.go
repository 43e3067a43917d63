package timeline

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	diamondRadius float32 = 4.5
	smoothing     float32 = 12 // how far either side a count is averaged
)

// A track is where one emitter is painted.
type track struct {
	painter
	axis
	top, height float32
	ink         color.NRGBA
	selected    bool
	clock
}

// paintBar shows for how long the emitter's rate gives particles.
func (t track) paintBar(fx *effect.Effect, e *effect.Emitter) {
	t.plate(style.Well, 0, t.top, t.width, t.height)
	opacity := float32(0.13)
	if t.selected {
		opacity = 0.22
	}
	if !hasBar(e) || len(t.plays) == 0 {
		return
	}
	if e.IsEmitter() && !hasRate(e) { // It only says when the bursts may fire.
		opacity /= 2
	}
	for _, bar := range t.bars(fx, e) {
		left, width := t.stretch(bar.from, bar.to)
		t.plate(style.Faded(t.ink, opacity), left, t.top, width, t.height)
		if !e.IsEmitter() { // With the edges it makes a bracket over the members.
			t.block(style.Faded(t.ink, 0.7), left, t.top, width, 2)
		}
	}
	edges := t.edges(fx, e)
	t.paintEdge(style.Faded(t.ink, 0.7), edges.from, 2)
	t.paintEdge(style.Faded(t.ink, 0.7), edges.to, 2)
}

// paintEdge marks a time that can be dragged.
func (t track) paintEdge(ink color.NRGBA, time float64, width float32) {
	if t.shows(time) {
		t.block(ink, min(max(t.place(time)-width, 0), t.width-width), t.top, width, t.height)
	}
}

// bars gives those of an emitter that are in sight.
func (t track) bars(fx *effect.Effect, e *effect.Emitter) []bar {
	bars := t.clock.bars(fx, e, t.seconds(2))
	return slices.DeleteFunc(bars, func(b bar) bool { return b.to < t.start || b.from > t.end })
}

// firings gives those of a burst that are in sight.
func (t track) firings(burst effect.Burst, fx *effect.Effect, e *effect.Emitter) []firing {
	firings := t.clock.firings(burst, fx, e, t.seconds(2*diamondRadius))
	return slices.DeleteFunc(firings, func(f firing) bool { return !t.shows(f.time) })
}

func (t track) diamondY() float32 { return t.top + min(diamondRadius+2, t.height/2) }

type bar struct{ from, to float64 }

// barsOf gives when an emitter emits, up to end. Laps that are shorter than gap, or that touch, make one bar.
func barsOf(fx *effect.Effect, e *effect.Emitter, end, gap float64) (bars []bar) {
	stop := stopOf(fx, e)
	if e.Start >= stop {
		return nil
	}
	if fx.Hold != nil {
		return heldBars(fx.Hold, bar{e.Start, stop}, end, gap)
	}
	if fx.Loop && (fx.Duration < gap || stop-e.Start == fx.Duration) {
		return []bar{{e.Start, end}}
	}
	for lap := 0.0; lap+e.Start < end && (fx.Loop || lap == 0); lap += fx.Duration {
		bars = append(bars, bar{lap + e.Start, min(lap+stop, end)})
	}
	return bars
}

// stopOf gives the effect time at which an emitter stops.
func stopOf(fx *effect.Effect, e *effect.Emitter) float64 {
	if e.Length == 0 {
		return fx.Duration
	}
	return min(e.Start+e.Length, fx.Duration)
}

// paintCounts shows how many particles are alive, each track to its own scale.
func (t track) paintCounts(counts []int, interval float64) {
	if len(counts) == 0 || slices.Max(counts) == 0 {
		return
	}
	bottom := t.top + t.height
	perParticle := t.height * 0.64 / float32(slices.Max(counts))
	first := int(t.start / interval)
	last := min(int(t.end/interval)+1, len(counts)-1)
	corners := []fyne.Position{{X: t.place(float64(first) * interval), Y: bottom}}
	reach := int(t.seconds(smoothing) / interval)
	for sample := first; sample <= last; sample++ {
		corners = append(corners, fyne.NewPos(t.place(float64(sample)*interval), bottom-smoothed(counts, sample, reach)*perParticle))
	}
	opacity := float32(0.38)
	if t.selected {
		opacity = 0.62
	}
	t.fill(style.Faded(t.ink, opacity), append(corners, fyne.NewPos(corners[len(corners)-1].X, bottom))...)
}

// smoothed averages away the flicker of single births and deaths, which would
// make a steady emitter look ragged. A burst's jump stays sharp.
func smoothed(counts []int, sample, reach int) float32 {
	own := counts[sample]
	sum := 0
	weights := 0
	for i := max(sample-reach, 0); i <= min(sample+reach, len(counts)-1); i++ {
		if flicker := min(2, own, counts[i]); counts[i] >= own-flicker && counts[i] <= own+flicker {
			weight := reach + 1 - max(i-sample, sample-i)
			sum, weights = sum+weight*counts[i], weights+weight
		}
	}
	return float32(sum) / float32(weights)
}

// paintLaps draws a line where each loop starts again, unless the lines would be too close.
func (t track) paintLaps(lap float64) {
	if lap < t.seconds(16) {
		return
	}
	for time := lap * (math.Floor(t.start/lap) + 1); t.place(time) < t.width-1; time += lap {
		t.block(style.Panel, t.place(time), t.top, 1, t.height)
	}
}

// paintBursts marks each firing. Repeats are fainter than the first.
func (t track) paintBursts(fx *effect.Effect, e *effect.Emitter, chosen int) {
	y := t.diamondY()
	for i, burst := range e.Bursts {
		for _, firing := range t.firings(burst, fx, e) {
			ink := style.Faded(style.Text, float32(t.ink.A)/255)
			r := diamondRadius
			if i == chosen {
				ink, r = style.Accent, r+1.5
			}
			if firing.repeat {
				ink = style.Faded(ink, 0.45)
			}
			x := t.diamondAt(firing.time)
			t.fill(ink, fyne.NewPos(x-r, y), fyne.NewPos(x, y-r), fyne.NewPos(x+r, y), fyne.NewPos(x, y+r))
		}
	}
}

type firing struct {
	time   float64
	repeat bool
}

// firingsOf gives when a burst fires up to end, leaving out those that follow
// the last by less than gap.
func firingsOf(burst effect.Burst, fx *effect.Effect, e *effect.Emitter, end, gap float64) (firings []firing) {
	if burst.Trigger != "" { // Only the game knows when.
		return nil
	}
	burst.Time += e.Start
	stop := stopOf(fx, e)
	if fx.Hold != nil {
		return heldFirings(fx.Hold, burst, stop, end, gap)
	}
	return lapFirings(burst, fx, stop, end, gap)
}

// lapFirings is firingsOf for a burst that is timed from the start of a lap, and ends at stop.
func lapFirings(burst effect.Burst, fx *effect.Effect, stop, end, gap float64) (firings []firing) {
	const mostFirings = 100_000 // however far the timeline is zoomed
	gap = max(gap, end/mostFirings)
	// start is that of the lap, and from the earliest time for the next firing.
	for start, from := 0.0, 0.0; start <= end; {
		cycle := 0.0
		if early := from - start - burst.Time; early > gap*1e-6 {
			// At least 1, or a vast interval would round to the same firing for ever. Infinite with no interval.
			cycle = max(math.Ceil(early/burst.Interval-1e-9), 1)
		}
		inLap := burst.Time + cycle*burst.Interval
		switch time := start + inLap; {
		case cycle < burst.Cycles && inLap < stop && time < end:
			firings = append(firings, firing{time, len(firings) > 0})
			from = time + gap
		case fx.Loop && burst.Time < stop:
			start += fx.Duration * max(math.Floor((from-start)/fx.Duration), 1)
		default:
			return firings
		}
	}
	return firings
}
