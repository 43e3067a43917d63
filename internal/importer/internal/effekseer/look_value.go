package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// A valueRange is the least and the most that a random number is, as a particle ages from 0 to 1.
type valueRange func(t float64) (low, high float64)

func steadyValue(low, high float64) valueRange {
	return func(float64) (float64, float64) { return low, high }
}

func (v valueRange) mean(t float64) float64 {
	low, high := v(t)
	return (low + high) / 2
}

// varies reports whether it changes with age.
func (v valueRange) varies() bool {
	low, high := v(0)
	for i := range lookSamples {
		if l, h := v(sampleTime(i)); l != low || h != high {
			return true
		}
	}
	return false
}

func (v valueRange) curve() curves.Curve {
	curve := fit.Curve(func(t float64) float64 { low, _ := v(t); return low })
	for i := range lookSamples {
		if low, high := v(sampleTime(i)); low != high {
			curve.Other = new(fit.Curve(func(t float64) float64 { _, high := v(t); return high }))
			break
		}
	}
	return curve
}

// setting gives a number that is not negative, and a curve to multiply it by if it needs one.
func (v valueRange) setting() (effect.Number, curves.Curve) {
	if low, high := v(0); !v.varies() && low >= 0 {
		return effect.Number{Min: low, Max: high}, curves.Curve{}
	}
	return effect.Constant(1), v.curve()
}

// lookSamples is how many moments of a life are compared, to tell whether something changes.
const lookSamples = 33

func sampleTime(i int) float64 { return float64(i) / (lookSamples - 1) }

// lifeShare gives the share of the node's Life that has passed, at a time on the emitter's curves.
func (a *appearance) lifeShare(t float64) float64 { return t * a.frames / max(a.n.life, 1) }

// eased reads an easing from Start to End. part is the component within those, or "".
func (a *appearance) eased(easing *tree.Element, part string, absent float64) valueRange {
	ease := readEasing(easing)
	points := [3]span{readSpan(easing, "Start/"+part, absent), readSpan(easing, "Middle/"+part, absent), readSpan(easing, "End/"+part, absent)}
	easing.Skip("Start/DrawnAs", "Middle/DrawnAs", "End/DrawnAs")
	hasMiddle := easing.Bool("IsMiddleEnabled", false)
	toMiddle, fromMiddle := math.Abs(points[1].mean()-points[0].mean())+1e-6, math.Abs(points[2].mean()-points[1].mean())+1e-6
	return func(t float64) (low, high float64) {
		along := ease(min(a.lifeShare(t), 1))
		weights := [3]float64{1 - along, 0, along}
		if hasMiddle {
			weights = splineWeights(along, toMiddle/(toMiddle+fromMiddle))
		}
		// As changes from the start, so that equal points give exactly one value.
		low, high = points[0].low, points[0].high
		for i, point := range points {
			low += (point.low - points[0].low) * weights[i]
			high += (point.high - points[0].high) * weights[i]
		}
		return low, high
	}
}

// keyed reads one channel of an F-curve.
func (a *appearance) keyed(keys *tree.Element, part string, absent float64) valueRange {
	curve := a.c.readFCurve(keys, part, absent)
	return func(t float64) (float64, float64) {
		value := curve.at(a.lifeShare(t), a.n.life)
		return value + curve.offset.low, value + curve.offset.high
	}
}

// selectedValue reads a number that is fixed, random or eased, as NAME selects.
func (a *appearance) selectedValue(group *tree.Element, name string, absent float64) valueRange {
	switch choice, chosen := group.Choose(name, 0, name+"_Fixed", name+"_Random", name+"_Easing"); choice {
	case 1:
		return steadyValue(chosen.Random("", absent))
	case 2:
		return a.eased(chosen, "", absent)
	default:
		value := chosen.Float("", absent)
		return steadyValue(value, value)
	}
}
