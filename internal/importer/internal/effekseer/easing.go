package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// readEasing gives how far a value has gone from its start to its end, at a share of the life.
func readEasing(e *tree.Element) func(t float64) float64 {
	return readEasingOfType(e, e.Int("Type", 0))
}

func readEasingOfType(e *tree.Element, kind int) func(t float64) float64 {
	slope := func(key string) float64 {
		return math.Tan((45 + min(max(e.Float(key, 0), -44), 44)) * radiansPerDegree)
	}
	first, last := slope("StartSpeed"), slope("EndSpeed")
	var in func(t float64) float64
	switch family := kind / 10; {
	case kind == 0:
		return func(t float64) float64 { return t * (first + t*(3-2*first-last+t*(first+last-2))) }
	case family >= 1 && family <= 4:
		in = func(t float64) float64 { return math.Pow(t, float64(family+1)) }
	case family == 5:
		const overshoot = 1.8
		in = func(t float64) float64 { return t * t * ((overshoot+1)*t - overshoot) }
	case family == 6:
		in = func(t float64) float64 { return 1 - bounce(1-t) }
	default:
		return func(t float64) float64 { return t }
	}
	return func(t float64) float64 {
		switch way := kind % 10; {
		case way == 0:
			return in(t)
		case way == 1:
			return 1 - in(1-t)
		case t < 0.5:
			return in(2*t) / 2
		}
		return 1 - in(2-2*t)/2
	}
}

// bounce falls to 1 in four elevenths of the time, and then hops three times, each half as long as the last.
func bounce(t float64) float64 {
	from, length := 4.0/11, 4.0/11
	if t < from {
		return t * t / (from * from)
	}
	for range 2 {
		if t >= from+length {
			from += length
			length /= 2
		}
	}
	return 1 + 8*(t-from)*(t-from-length)
}

// splineWeights gives the shares of a start, a middle and an end in the natural spline through them.
// The middle is reached at a share of the way.
func splineWeights(t, middleAt float64) [3]float64 {
	near, far := 0, 2
	u := t / middleAt
	if t > middleAt {
		near, far = 2, 0
		u = (1 - t) / (1 - middleAt)
	}
	u = min(max(u, 0), 1)
	bend := (u*u*u - u) / 4
	var weights [3]float64
	weights[near] = 1 - u + bend
	weights[1] = u - 2*bend
	weights[far] = bend
	return weights
}
