package gradientedit

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
)

// stops is a gradient's stops. Each edit returns new ones, for the old ones
// belong to the document.
type stops []curves.Stop

// orWhite gives an unset gradient two stops to start from.
func (s stops) orWhite() stops {
	if len(s) > 0 {
		return s
	}
	white := curves.Gradient{}.At(0)
	return stops{{Time: 0, Color: white}, {Time: 1, Color: white}}
}

// nearest returns the index of the stop closest to time and within reach of it, or -1.
func (s stops) nearest(time, reach float64) int {
	found := -1
	for i, stop := range s {
		// Of two at one time, the pointer's side decides.
		if distance := math.Abs(stop.Time - time); distance < reach || (distance == reach && time > stop.Time) {
			found, reach = i, distance
		}
	}
	return found
}

// added puts a stop at time in the colour that is already there, and returns its index.
func (s stops) added(time float64) (stops, int) {
	return s.inserted(curves.Stop{Time: time, Color: curves.Gradient{Stops: s}.At(time)})
}

func (s stops) inserted(stop curves.Stop) (stops, int) {
	index := slices.IndexFunc(s, func(other curves.Stop) bool { return other.Time > stop.Time })
	if index < 0 {
		index = len(s)
	}
	return slices.Insert(slices.Clone(s), index, stop), index
}

func (s stops) without(index int) stops { return slices.Concat(s[:index], s[index+1:]) }

// moved takes a stop to time, past any others, and returns its new index.
func (s stops) moved(index int, time float64) (stops, int) {
	stop := s[index]
	if stop.Time == time {
		return s, index
	}
	stop.Time = time
	return s.without(index).inserted(stop)
}

func (s stops) with(index int, change func(*curves.Stop)) stops {
	s = slices.Clone(s)
	change(&s[index])
	return s
}

// reversed swaps the colours end for end. Easings stay where they are in the list.
func (s stops) reversed() stops {
	turned := slices.Clone(s)
	for i, stop := range s {
		opposite := &turned[len(s)-1-i]
		opposite.Time = math.Round((1-stop.Time)*1e9) / 1e9
		opposite.Color, opposite.Param = stop.Color, stop.Param
	}
	return turned
}

func (s stops) spacedEvenly() stops {
	s = slices.Clone(s)
	for i := range s {
		s[i].Time = float64(i) / float64(max(len(s)-1, 1))
	}
	return s
}

// onBar brings a time within the gradient, to the nearest of so many divisions.
func onBar(time, divisions float64) float64 {
	return math.Round(min(max(time, 0), 1)*divisions) / divisions
}
