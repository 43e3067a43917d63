package graph

import (
	"slices"

	"github.com/fxeditor/fxeditor/curves"
)

// A Handle bends the segment on one side of the selected key.
type Handle struct {
	// Place is where the handle lies, and Key where its stalk starts.
	Place, Key Point

	segment int // the index of the key that starts it
	end     int // 0 at the segment's start, 1 at its end
}

// easeHandles are the handles that draw each easing: exactly, but for the strong
// ones, which a cubic can only come near.
var easeHandles = map[curves.Ease][4]float64{
	curves.Linear:          {1. / 3, 1. / 3, 2. / 3, 2. / 3},
	curves.EaseIn:          {1. / 3, 0, 2. / 3, 1. / 3},
	curves.EaseOut:         {1. / 3, 2. / 3, 2. / 3, 1},
	curves.EaseInOut:       {1. / 3, 0, 2. / 3, 1},
	curves.EaseInStrong:    {0.44, 0, 0.73, -0.07},
	curves.EaseOutStrong:   {0.27, 1.07, 0.56, 1},
	curves.EaseInOutStrong: {0.76, 0, 0.24, 1},
}

func handlesOf(key curves.Key) [4]float64 {
	if key.Ease == curves.Bezier {
		return key.Handles
	}
	return easeHandles[key.Ease]
}

// Handles gives the handles beside the selected key, if just one is selected.
func (e *Editor) Handles() (handles []Handle) {
	if len(e.selected) != 1 {
		return nil
	}
	keys, index := e.Keys(), e.selected[0]
	for end := range 2 {
		segment := index - end
		if segment < 0 || segment+1 >= len(keys) {
			continue
		}
		// Handles are shares of a segment's rise, so a level one cannot bend.
		if from, to := keys[segment], keys[segment+1]; from.Ease == curves.Step || from.Time == to.Time || from.Value == to.Value {
			continue
		}
		handle := Handle{Key: e.View.Place(keys[index].Time, keys[index].Value), segment: segment, end: end}
		handle.Place = e.View.Place(handle.lies(keys))
		handles = append(handles, handle)
	}
	return handles
}

func (h Handle) spans(keys []curves.Key) (times, values Span) {
	from, to := keys[h.segment], keys[h.segment+1]
	return Span{from.Time, to.Time}, Span{from.Value, to.Value}
}

func (h Handle) lies(keys []curves.Key) (time, value float64) {
	times, values := h.spans(keys)
	shares := handlesOf(keys[h.segment])
	return times.at(shares[2*h.end]), values.at(shares[2*h.end+1])
}

// bentKeys gives the keys with the dragged handle under the pointer.
func (d *drag) bentKeys(held Held) []curves.Key {
	const mostRise = 1000 // as a file allows
	keys, h := slices.Clone(KeysOf(d.curve)), d.handle
	time, value := h.lies(keys)
	time, value = d.carried(time, value, held)
	times, values := h.spans(keys)
	shares := handlesOf(keys[h.segment])
	shares[2*h.end] = Span{0, 1}.clamp(times.share(time))
	shares[2*h.end+1] = Span{-mostRise, mostRise}.clamp(values.share(value))
	for i := range shares {
		shares[i] = roundTo(shares[i], 0.001)
	}
	keys[h.segment].Ease, keys[h.segment].Handles = curves.Bezier, shares
	return keys
}
