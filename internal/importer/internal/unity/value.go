package unity

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A quantity is one of Unity's numbers, which may vary over a time from 0 to 1. Each particle takes its own
// mix of low and high.
type quantity struct {
	low, high func(t float64) float64
	// corners are the times of its keys.
	corners []float64
}

// The values of a number's minMaxState, apart from one constant.
const (
	oneCurve     = 1
	twoCurves    = 2
	twoConstants = 3
)

// largestValue bounds what is read, so that sums and products stay finite.
const largestValue = 1e9

func bounded(x float64) float64 { return min(max(x, -largestValue), largestValue) }

func exactly(x float64) quantity { return ranging(x, x) }

func ranging(a, b float64) quantity {
	return quantity{low: func(float64) float64 { return a }, high: func(float64) float64 { return b }}
}

// readQuantity reads a MinMaxCurve, or the plain number that older versions have in its place.
func readQuantity(n *serial.Node, absent float64) quantity {
	defer n.Ignore()
	if !n.Has("scalar") {
		return exactly(bounded(n.FloatOr(absent)))
	}
	scalar := bounded(n.Get("scalar").Float())
	lower, upper := readKeyframes(n.Get("minCurve")), readKeyframes(n.Get("maxCurve"))
	switch n.Get("minMaxState").Int() {
	case oneCurve:
		return quantity{upper.at, upper.at, upper.times()}.times(scalar)
	case twoCurves:
		return quantity{lower.at, upper.at, append(lower.times(), upper.times()...)}.times(scalar)
	case twoConstants:
		if n.Has("minScalar") {
			return ranging(bounded(n.Get("minScalar").Float()), scalar)
		}
		return ranging(lower.at(math.Inf(-1)), upper.at(math.Inf(-1))).times(scalar)
	}
	return exactly(scalar)
}

// readAxes reads three numbers of a module.
func readAxes(module *serial.Node, x, y, z string, absent float64) [3]quantity {
	return [3]quantity{readQuantity(module.Get(x), absent), readQuantity(module.Get(y), absent), readQuantity(module.Get(z), absent)}
}

func (q quantity) mapped(f func(x float64) float64) quantity {
	return quantity{func(t float64) float64 { return f(q.low(t)) }, func(t float64) float64 { return f(q.high(t)) }, q.corners}
}

func (q quantity) times(k float64) quantity {
	return q.mapped(func(x float64) float64 { return x * k })
}

func (q quantity) joined(r quantity, f func(a, b float64) float64) quantity {
	return quantity{
		low:     func(t float64) float64 { return f(q.low(t), r.low(t)) },
		high:    func(t float64) float64 { return f(q.high(t), r.high(t)) },
		corners: slices.Concat(q.corners, r.corners),
	}
}

func (q quantity) plus(r quantity) quantity {
	if q.isRandom() && r.isRandom() && (q.high(0.5) < q.low(0.5)) != (r.high(0.5) < r.low(0.5)) {
		// The two are picked apart, so their spreads must not cancel.
		r.low, r.high = r.high, r.low
	}
	return q.joined(r, func(a, b float64) float64 { return a + b })
}

func (q quantity) multiplied(r quantity) quantity {
	return q.joined(r, func(a, b float64) float64 { return a * b })
}

// within gives the quantity with its whole time squeezed into a part.
func (q quantity) within(part interval) quantity {
	return quantity{
		low:     func(t float64) float64 { return q.low(part.share(t)) },
		high:    func(t float64) float64 { return q.high(part.share(t)) },
		corners: part.corners(q.corners),
	}
}

// An interval is a part of the time from 0 to 1.
type interval struct{ from, to float64 }

func (i interval) share(t float64) float64 { return min(max((t-i.from)/max(i.to-i.from, 1e-9), 0), 1) }

func (i interval) corners(shares []float64) []float64 {
	times := []float64{i.from, i.to}
	for _, share := range shares {
		times = append(times, i.from+share*(i.to-i.from))
	}
	return times
}

// at gives the value of the middle particle.
func (q quantity) at(t float64) float64 { return (q.low(t) + q.high(t)) / 2 }

// probes is how many moments a quantity is looked at, beside its corners.
const probes = 32

func (q quantity) moments() []float64 {
	times := slices.DeleteFunc(slices.Clone(q.corners), func(t float64) bool { return t < 0 || t > 1 })
	for i := range probes + 1 {
		times = append(times, float64(i)/probes)
	}
	return times
}

// extremes gives the least and the most that it ever is.
func (q quantity) extremes() (least, most float64) {
	least, most = math.Inf(1), math.Inf(-1)
	for _, t := range q.moments() {
		a, b := q.low(t), q.high(t)
		least, most = min(least, a, b), max(most, a, b)
	}
	return least, most
}

func (q quantity) peak() float64 {
	least, most := q.extremes()
	return max(-least, most)
}

func (q quantity) isZero() bool { return q.peak() < 1e-6 }

func (q quantity) is(x float64) bool { return q.plus(exactly(-x)).isZero() }

func (q quantity) isRandom() bool {
	return slices.ContainsFunc(q.moments(), func(t float64) bool { return !nearly(q.low(t), q.high(t)) })
}

func (q quantity) varies() bool {
	return slices.ContainsFunc(q.moments(), func(t float64) bool { return !nearly(q.low(t), q.low(0)) || !nearly(q.high(t), q.high(0)) })
}

func nearly(a, b float64) bool { return math.Abs(a-b) <= 1e-4*max(math.Abs(a), math.Abs(b))+1e-9 }

// number gives the range of its means over time.
func (q quantity) number() effect.Number {
	var a, b float64
	for i := range probes {
		t := (float64(i) + 0.5) / probes
		a += q.low(t) / probes
		b += q.high(t) / probes
	}
	return effect.Number{Min: min(a, b), Max: max(a, b)}
}

func (q quantity) mean() float64 { return midpoint(q.number()) }

func midpoint(n effect.Number) float64 { return (n.Min + n.Max) / 2 }

func (q quantity) curve() curves.Curve {
	c := fit.Curve(q.low, q.corners...)
	if q.isRandom() {
		c.Other = new(fit.Curve(q.high, q.corners...))
	}
	return c
}

// factor gives a curve that multiplies, which is unset if it is always 1.
func (q quantity) factor() curves.Curve {
	if q.is(1) {
		return curves.Curve{}
	}
	return q.curve()
}

// term gives a curve that adds, which is unset if it is always 0.
func (q quantity) term() curves.Curve {
	if q.isZero() {
		return curves.Curve{}
	}
	return q.curve()
}

// split gives a number, and a curve that multiplies it.
func (q quantity) split() (effect.Number, curves.Curve) {
	if !q.varies() {
		return q.number(), curves.Curve{}
	}
	peak := q.peak()
	if _, most := q.extremes(); most <= 0 {
		peak = -peak
	}
	return effect.Constant(peak), q.times(1 / peak).curve()
}

// splitAtBirth is split for a curve over the system's time. Unity mixes two such curves afresh for each
// particle, so their spread goes into the number.
func (q quantity) splitAtBirth() (effect.Number, curves.Curve) {
	middle := quantity{q.at, q.at, q.corners}
	if !q.varies() || !q.isRandom() || math.Abs(middle.mean()) < 1e-6 {
		return q.split()
	}
	peak, shape := middle.split()
	return q.times(peak.Max / middle.mean()).number(), shape
}

// A keyframe is a key of one of Unity's curves. Its weights are shares of the segments on either side.
type keyframe struct{ time, value, inSlope, outSlope, inWeight, outWeight float64 }

type keyframes []keyframe

func readKeyframes(curve *serial.Node) (keys keyframes) {
	const weightedIn, weightedOut = 1, 2
	for _, n := range curve.Get("m_Curve").Items() {
		weight := func(key string, bit int) float64 {
			if n.Get("weightedMode").Int()&bit == 0 {
				return 1.0 / 3
			}
			return min(max(n.Get(key).Float(), 0), 1)
		}
		keys = append(keys, keyframe{
			time: bounded(n.Get("time").Float()), value: bounded(n.Get("value").Float()),
			inSlope: bounded(n.Get("inSlope").Float()), outSlope: bounded(n.Get("outSlope").Float()),
			inWeight: weight("inWeight", weightedIn), outWeight: weight("outWeight", weightedOut),
		})
	}
	slices.SortStableFunc(keys, func(a, b keyframe) int { return cmp.Compare(a.time, b.time) })
	return keys
}

func (keys keyframes) times() (times []float64) {
	// A curve with more keys than this is followed by samples alone.
	const mostCorners = 64
	for _, k := range keys[:min(len(keys), mostCorners)] {
		times = append(times, k.time)
	}
	return times
}

func (keys keyframes) at(t float64) float64 {
	next := sort.Search(len(keys), func(i int) bool { return keys[i].time > t })
	switch {
	case len(keys) == 0:
		return 0
	case next == 0:
		return keys[0].value
	case next == len(keys):
		return keys[next-1].value
	}
	from, to := keys[next-1], keys[next]
	if max(math.Abs(from.outSlope), math.Abs(to.inSlope)) == largestValue {
		return from.value // An infinite slope is a step.
	}
	span := to.time - from.time
	s := (t - from.time) / span
	if from.outWeight != 1.0/3 || to.inWeight != 1.0/3 {
		const steps = 1 << 20
		s = float64(sort.Search(steps, func(i int) bool { return cubicAt(0, from.outWeight, 1-to.inWeight, 1, float64(i)/steps) >= s })) / steps
	}
	return cubicAt(from.value, from.value+from.outSlope*from.outWeight*span, to.value-to.inSlope*to.inWeight*span, to.value, s)
}

func cubicAt(a, b, c, d, s float64) float64 {
	r := 1 - s
	return a*r*r*r + 3*b*r*r*s + 3*c*r*s*s + d*s*s*s
}
