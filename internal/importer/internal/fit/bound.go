package fit

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
)

// fewKeys widens the tolerance until the keys are few enough to edit.
func (f *fitter) fewKeys() []key {
	keys := f.keys()
	if len(keys) > MostKeys {
		for most := max(MostKeys, f.ownKeys()); len(keys) > most; keys = f.keys() {
			f.tolerance *= 1.5
		}
	}
	roundTimes(keys)
	return keys
}

// ownKeys counts those that the source must have had: its corners, or else its peaks and troughs.
func (f *fitter) ownKeys() int {
	const ends = 2
	own := len(f.corners)
	for _, t := range f.corners {
		if !f.near(f.at(t-instant), f.at(t+instant)) {
			own++ // A jump takes two.
		}
	}
	times := f.times(0, 1)
	slices.Sort(times)
	values := make([]RGBA, len(times))
	for i, t := range times {
		values[i] = f.at(t)
	}
	for channel := range values[0] {
		own = max(own, turns(values, channel, 4*f.tolerance))
	}
	return own + ends
}

// turns counts how often a channel sets off in a new direction, by more than least.
func turns(values []RGBA, channel int, least float64) (count int) {
	furthest, direction := values[0][channel], 0.0
	for _, value := range values {
		switch change := value[channel] - furthest; {
		case change*direction > 0:
			furthest = value[channel]
		case math.Abs(change) > least:
			furthest = value[channel]
			direction = math.Copysign(1, change)
			count++
		}
	}
	return count
}

// roundTimes keeps three decimals, but for jumps and steep spans, where the moment matters.
func roundTimes(keys []key) {
	const apart = 0.02
	for i, k := range keys {
		if i > 0 && (keys[i-1].ease == curves.Step || k.time-keys[i-1].time < apart) || i+1 < len(keys) && keys[i+1].time-k.time < apart {
			continue
		}
		keys[i].time = math.Round(k.time*1000) / 1000
	}
}
