package timeline

import (
	"math"
	"strconv"
)

// An axis lays the time from 0 to end across a width.
type axis struct {
	end   float64
	width float32
}

// place gives how far across a time is. One beyond either end stays at that end.
func (a axis) place(time float64) float32 { return float32(min(max(time/a.end, 0), 1)) * a.width }

func (a axis) timeAt(x float32) float64 { return float64(x/max(a.width, 1)) * a.end }

// A mark is a tick of the ruler. Only long ones have a label.
type mark struct {
	x     float32
	label string
}

// leastLabelRoom is the least distance between two labels.
const leastLabelRoom = 80

// marks gives ticks at round times, as close as their labels allow.
func (a axis) marks() (marks []mark) {
	least := a.timeAt(leastLabelRoom)
	decade := math.Pow(10, math.Floor(math.Log10(least)))
	interval, parts := 10*decade, 4
	switch {
	case least <= 2*decade:
		interval = 2 * decade
	case least <= 5*decade:
		interval, parts = 5*decade, 5
	}
	for n := 0; ; n++ {
		time := interval * float64(n) / float64(parts)
		if time > a.end*(1+1e-9) {
			return marks
		}
		m := mark{x: a.place(time)}
		if n%parts == 0 {
			m.label = strconv.FormatFloat(time, 'f', -1, 32) + " s"
		}
		marks = append(marks, m)
	}
}
