package gdx

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A span is a uniform random range: its middle, and how far it reaches to either side.
type span struct{ mean, reach float64 }

func between(a, b float64) span { return span{(a + b) / 2, math.Abs(b-a) / 2} }

func (s span) times(k float64) span { return span{s.mean * k, s.reach * math.Abs(k)} }

// plus gives the uniform range with the mean and variance of the sum of two.
func (s span) plus(t span) span { return span{s.mean + t.mean, math.Hypot(s.reach, t.reach)} }

func (s span) number() effect.Number {
	return effect.Number{Min: s.mean - s.reach, Max: s.mean + s.reach}
}

// A scaled value goes from a sample of its low range to one of its high range, by a share that changes with time.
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

// ramps reports whether the value runs straight from birth to death.
func (v scaled) ramps() bool { return len(v.times) == 2 && v.times[0] == 0 && v.times[1] == 1 }

// change gives how far the value goes as its share goes from 0 to 1.
func (v scaled) change() span {
	if v.relative {
		return v.high
	}
	return v.high.plus(v.low.times(-1))
}

// average gives the value at its mean share.
func (v scaled) average() span {
	if !v.active {
		return span{}
	}
	return v.with(v.meanShare())
}

func (v scaled) meanShare() float64 {
	last := len(v.times) - 1
	sum := v.shares[0]*v.times[0] + v.shares[last]*(1-v.times[last])
	for i := range last {
		sum += (v.shares[i] + v.shares[i+1]) / 2 * (v.times[i+1] - v.times[i])
	}
	return sum
}

// random reports whether the value ever differs from one sample to the next.
func (v scaled) random() bool {
	return slices.ContainsFunc(v.keys(), func(key span) bool { return key.reach > 0 })
}

// factored gives the value as its greatest range times a curve, which is zero if nothing changes.
// Its mean is always right; exact is set if its spread is too.
func (v scaled) factored() (peak span, shape curves.Curve, exact bool) {
	keys := v.keys()
	for _, key := range keys {
		if math.Abs(key.mean)+key.reach > math.Abs(peak.mean)+peak.reach {
			peak = key
		}
	}
	if !v.varies() {
		return peak, shape, true
	}
	shape = v.means(peak.mean)
	exact = v.low.reach == 0 || v.high.reach == 0
	if v.low == (span{}) {
		// The artist's own curve serves, and keeps the sign of a range whose mean is 0.
		top := slices.Max(v.shares[:len(keys)])
		for i := range keys {
			shape.Keys[i].Value = v.shares[i] / cmp.Or(top, 1)
		}
		return v.high.times(cmp.Or(top, 1)), shape, true
	}
	for i, key := range keys {
		if peak.mean == 0 {
			shape.Keys[i].Value = key.reach / peak.reach
		}
		exact = exact && math.Abs(peak.reach*math.Abs(shape.Keys[i].Value)-key.reach) < 1e-6
	}
	return peak, shape, exact
}
