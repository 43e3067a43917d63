package timeline

import (
	"math"
	"strconv"
)

// An axis lays the time from start to end across a width.
type axis struct {
	start, end float64
	width      float32
}

// place gives how far across a time is, which may be beyond either side.
func (a axis) place(time float64) float32 {
	return float32((time-a.start)/(a.end-a.start)) * a.width
}

// stretch gives the left and the width of a stretch of time, cut off just out of sight.
func (a axis) stretch(from, to float64) (left, width float32) {
	const overhang = 10
	cut := func(time float64) float32 { return min(max(a.place(time), -overhang), a.width+overhang) }
	return cut(from), max(cut(to)-cut(from), 1)
}

func (a axis) shows(time float64) bool { x := a.place(time); return x > -0.5 && x < a.width+0.5 }

// seconds gives how much time a distance stands for.
func (a axis) seconds(distance float32) float64 {
	return float64(distance) / float64(max(a.width, 1)) * (a.end - a.start)
}

func (a axis) timeAt(x float32) float64 { return a.start + a.seconds(x) }

// A unit is what the ruler counts in.
type unit struct {
	length float64 // in seconds
	symbol string
	whole  bool
}

var inSeconds = unit{length: 1, symbol: " s"}

func inFrames(step float64) unit { return unit{step, " f", true} }

func (u unit) format(time float64) string {
	fineness := 1000.0
	if u.whole { // A tidied time is not exactly on its frame.
		fineness = 10
	}
	return strconv.FormatFloat(math.Round(time/u.length*fineness)/fineness, 'f', -1, 64) + u.symbol
}

// A mark is a tick of the ruler. Only long ones have a label.
type mark struct {
	x     float32
	label string
}

// leastLabelRoom is the least distance between two labels.
const leastLabelRoom = 80

// marks gives ticks at round times, as close as their labels allow.
func (a axis) marks(u unit) (marks []mark) {
	least := a.seconds(leastLabelRoom) / u.length
	decade := math.Pow(10, math.Floor(math.Log10(least)))
	interval, parts := 10*decade, 4
	switch {
	case least <= 2*decade:
		interval = 2 * decade
	case least <= 5*decade:
		interval, parts = 5*decade, 5
	}
	if u.whole && interval <= 10 {
		interval = max(interval, 1)
		parts = int(interval)
	}
	tick := interval * u.length / float64(parts)
	for n := int(math.Ceil(a.start/tick - 1e-9)); float64(n)*tick <= a.end*(1+1e-9); n++ {
		m := mark{x: a.place(float64(n) * tick)}
		if n%parts == 0 {
			m.label = u.format(float64(n) * tick)
		}
		marks = append(marks, m)
	}
	return marks
}
