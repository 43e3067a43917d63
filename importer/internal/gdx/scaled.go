package gdx

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/effect"
)

// A span is a uniform draw: its middle, and how far it reaches to either side.
type span struct{ mean, reach float64 }

func between(a, b float64) span { return span{(a + b) / 2, math.Abs(b-a) / 2} }

func (s span) times(k float64) span { return span{s.mean * k, s.reach * math.Abs(k)} }

// plus gives the uniform draw with the mean and variance of the sum of two.
func (s span) plus(t span) span { return span{s.mean + t.mean, math.Hypot(s.reach, t.reach)} }

func (s span) number() effect.Number {
	return effect.Number{Min: s.mean - s.reach, Max: s.mean + s.reach}
}

// A scaled value goes from a low draw to a high one, by a share that changes with time.
type scaled struct {
	active, relative, independent bool
	low, high                     span
	times, shares                 []float64
}

func (v scaled) with(share float64) span {
	if v.relative {
		return v.low.plus(v.high.times(share))
	}
	return v.low.times(1 - share).plus(v.high.times(share))
}

// keys gives the value at each of its times.
func (v scaled) keys() []span {
	keys := make([]span, len(v.times))
	for i := range keys {
		keys[i] = v.with(v.shares[i])
	}
	return keys
}

func (v scaled) at(time float64) span {
	if !v.active {
		return span{}
	}
	next := slices.IndexFunc(v.times[1:], func(t float64) bool { return t > time }) + 1
	if next == 0 {
		return v.with(v.shares[len(v.times)-1])
	}
	from, to := v.times[next-1], v.times[next]
	if time <= from {
		return v.with(v.shares[next-1])
	}
	return v.with(v.shares[next-1] + (v.shares[next]-v.shares[next-1])*(time-from)/(to-from))
}

func (v scaled) varies() bool {
	return slices.ContainsFunc(v.keys(), func(key span) bool { return key != v.with(v.shares[0]) })
}

// means gives the mean value over time, divided by unit.
func (v scaled) means(unit float64) (c curves.Curve) {
	for i, key := range v.keys() {
		c.Keys = append(c.Keys, curves.Key{Time: v.times[i], Value: key.mean / unit})
	}
	return c
}
