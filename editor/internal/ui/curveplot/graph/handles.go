package graph

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
)

// A Handle bends the segment on one side of the selected key.
type Handle struct {
	// Place is where the handle lies, and Key the key that it belongs to.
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
		handle.Place = e.View.Place(handle.position(keys))
		handles = append(handles, handle)
	}
	return handles
}

func (h Handle) spans(keys []curves.Key) (times, values Span) {
	from, to := keys[h.segment], keys[h.segment+1]
	return Span{from.Time, to.Time}, Span{from.Value, to.Value}
}

func (h Handle) position(keys []curves.Key) (time, value float64) {
	times, values := h.spans(keys)
	shares := handlesOf(keys[h.segment])
	return times.at(shares[2*h.end]), values.at(shares[2*h.end+1])
}

// withDraggedHandle gives the keys with the dragged handle under the pointer.
func (d *drag) withDraggedHandle(modifiers Modifiers) []curves.Key {
	keys := slices.Clone(KeysOf(d.curve))
	h := d.handle
	time, value := h.position(keys)
	time, value = d.draggedTo(time, value, modifiers)
	times, values := h.spans(keys)
	shares := handlesOf(keys[h.segment])
	shares[2*h.end], shares[2*h.end+1] = times.share(time), values.share(value)
	keys[h.segment] = withHandles(keys[h.segment], shares)
	return keys
}

// withHandles gives a key with these handles, made short and kept to what a file allows.
func withHandles(key curves.Key, handles [4]float64) curves.Key {
	limits := [2]Span{{0, 1}, {-1000, 1000}}
	key.Ease = curves.Bezier
	for i, share := range handles {
		if math.IsNaN(share) { // a share of no time or no rise
			share = easeHandles[curves.Linear][i]
		}
		key.Handles[i] = roundTo(limits[i%2].clamp(share), 0.001)
	}
	return key
}

// split shapes both halves of a segment that a key is added to, some share of the
// way through its time, so that the curve stays as it was.
func split(from, added curves.Key, share float64) (curves.Key, curves.Key) {
	if from.Ease == curves.Linear || from.Ease == curves.Step {
		added.Ease = from.Ease
		return from, added
	}
	h := handlesOf(from)
	cut := Span{0, 1}
	for range 32 {
		if _, _, time := halves(h[0], h[2], cut.at(0.5)); time < share {
			cut.Low = cut.at(0.5)
		} else {
			cut.High = cut.at(0.5)
		}
	}
	x1, x2, _ := halves(h[0], h[2], cut.Low)
	y1, y2, _ := halves(h[1], h[3], cut.Low)
	return withHandles(from, [4]float64{x1[0], y1[0], x1[1], y1[1]}), withHandles(added, [4]float64{x2[0], y2[0], x2[1], y2[1]})
}

// halves cuts the cubic with control values 0, a, b and 1 at s, as de Casteljau does.
// It gives each half's controls as shares of that half, and the value at the cut.
func halves(a, b, s float64) (first, second [2]float64, cut float64) {
	start := a * s
	middle := Span{a, b}.at(s)
	end := Span{b, 1}.at(s)
	before, after := Span{start, middle}.at(s), Span{middle, end}.at(s)
	cut = Span{before, after}.at(s)
	return [2]float64{start / cut, before / cut}, [2]float64{Span{cut, 1}.share(after), Span{cut, 1}.share(end)}, cut
}

// includingHandles widens a span of values so that no dragged handle is out of reach.
func includingHandles(values Span, keys []curves.Key) Span {
	for segment := range len(keys) - 1 {
		for end := 0; end < 2 && keys[segment].Ease == curves.Bezier; end++ {
			_, value := Handle{segment: segment, end: end}.position(keys)
			values = values.including(value)
		}
	}
	return values
}
