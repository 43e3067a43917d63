package godot

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	// pieces is how many straight pieces stand for a curve that has to be worked out.
	pieces    = 16
	maxPoints = 100
)

type point struct{ time, value, left, right float64 }

// curve reads a Curve or a texture of one, or gives the zero Curve.
func (o *object) curve(key string) curves.Curve {
	source := o.settings(key)
	if source.is("CurveTexture") {
		source.skip("width", "texture_mode")
		source = source.settings("curve")
	}
	if source.is("CurveXYZTexture") { // Where one value is needed, it is the first.
		source.skip("width", "curve_")
		source = source.settings("curve_x")
	}
	source.skip("min_value", "max_value", "_limits", "point_count", "bake_resolution")
	p, ok := source.get("_data")
	if !ok {
		return curves.Curve{}
	}
	var points []point
	for items := range slices.Chunk(p.Value.Items, 5) {
		if len(items) != 5 || len(items[0].Items) != 2 || len(points) == maxPoints {
			o.scene.fail(p, "expected up to %d points, each a Vector2, two slopes and two modes", maxPoints)
			return curves.Curve{}
		}
		at := items[0].Items
		if time := o.bounded(p, at[0]); time < 0 || time > 1 {
			o.note(draft.Approximated, key, "its points beyond 0 to 1 are moved to the nearer end")
		}
		points = append(points, point{clamp(o.bounded(p, at[0]), 0, 1), o.bounded(p, at[1]), o.bounded(p, items[1]), o.bounded(p, items[2])})
	}
	slices.SortStableFunc(points, func(a, b point) int { return cmp.Compare(a.time, b.time) })
	var c curves.Curve
	for i, from := range points {
		c.Keys = append(c.Keys, segment(from, points[min(i+1, len(points)-1)])...)
	}
	return c
}

// axisCurves reads a curve for each axis, or one for all, and reports whether the key is set. An
// axis without a curve holds the value absent.
func (o *object) axisCurves(key string, absent float64) (each [3]curves.Curve, set bool) {
	source := o.settings(key)
	if source == nil {
		return each, false
	}
	for axis, name := range []string{"curve_x", "curve_y", "curve_z"} {
		if source.is("CurveXYZTexture") {
			source.skip("width")
			each[axis] = source.curve(name)
		} else {
			each[axis] = o.curve(key)
		}
		// In red mode a CurveTexture has nothing in its other channels.
		if axis > 0 && source.choice("texture_mode", 0) == 1 {
			each[axis] = curves.Constant(0)
		} else if each[axis].IsZero() && absent != 1 {
			each[axis] = curves.Constant(absent)
		}
	}
	return each, true
}

// varies reports whether a curve ever changes.
func varies(c curves.Curve) bool {
	return slices.ContainsFunc(c.Keys, func(key curves.Key) bool { return key.Value != c.Keys[0].Value })
}

// segment gives the keys that start a cubic Hermite segment.
func segment(from, to point) []curves.Key {
	key := curves.Key{Time: tidy(from.time), Value: tidy(from.value)}
	width := to.time - from.time
	rise := to.value - from.value
	out, in := from.right*width, to.left*width
	switch {
	case width < 1e-4 || math.Abs(out-rise)+math.Abs(in-rise) < 1e-4:
	case out == 0 && in == 0:
		key.Ease = curves.EaseInOut
	case max(math.Abs(out), math.Abs(in)) < 12*math.Abs(rise):
		key.Ease = curves.Bezier
		key.Handles = [4]float64{0.3333, tidy(out / rise / 3), 0.6667, tidy(1 - in/rise/3)}
	default: // Handles are shares of the rise, so they cannot bend a level segment.
		var keys []curves.Key
		for t := 0.0; t < 1; t += 2.0 / pieces {
			value := hermite(from.value, to.value, out, in, t)
			keys = append(keys, curves.Key{Time: tidy(from.time + t*width), Value: tidy(value)})
		}
		return keys
	}
	return []curves.Key{key}
}

// hermite gives the cubic between two values, with slopes out of the first and into the second.
func hermite(from, to, out, in, t float64) float64 {
	return from + (to-from)*t*t*(3-2*t) + t*(1-t)*(out*(1-t)-in*t)
}

func sampled(at func(t float64) float64) curves.Curve {
	values := make([]float64, pieces+1)
	for i := range values {
		values[i] = tidy(at(float64(i) / pieces))
	}
	return curves.Even(curves.Linear, values...)
}

func mean(c curves.Curve) (sum float64) {
	for i := range pieces {
		sum += c.At((float64(i)+0.5)/pieces) / pieces
	}
	return sum
}

// slope gives the rate at which something changes over a life.
func slope(at func(t float64) float64) curves.Curve {
	return sampled(func(t float64) float64 {
		before, after := max(t-0.5/pieces, 0), min(t+0.5/pieces, 1)
		return (at(after) - at(before)) / (after - before)
	})
}

// A quantity is one of Godot's particle parameters: an even chance between two ends, times a curve.
type quantity struct {
	from, to float64
	curve    curves.Curve
}

func (q quantity) isZero() bool    { return q.from == 0 && q.to == 0 }
func (q quantity) middle() float64 { return (q.from + q.to) / 2 }

func (q quantity) isRandom() bool { return q.from != q.to }

// at gives the mean particle's value at a share of its life.
func (q quantity) at(life float64) float64 { return q.middle() * q.curve.At(life) }

// pick gives the value so far between the ends.
func (q quantity) pick(share float64) float64 { return q.from + (q.to-q.from)*share }

func (q quantity) times(factor float64) effect.Number { return between(q.from*factor, q.to*factor) }

// lifeCurve reads a curve over the part of the lifetime that particles live to see.
func (n *particleNode) lifeCurve(o *object, key string) curves.Curve {
	whole := o.curve(key)
	if whole.IsZero() || n.lived == 1 {
		return whole
	}
	return sampled(func(t float64) float64 { return whole.At(t * n.lived) })
}

func (n *particleNode) quantity(name string, usual float64) quantity {
	p := n.process
	q := quantity{curve: n.lifeCurve(p, name+"_curve")}
	if n.version == 4 {
		// The least is loaded first, and each bound drags the other along.
		q.from = p.number(name+"_min", usual)
		q.to = p.number(name+"_max", max(usual, q.from))
		q.from = min(q.from, q.to)
		return q
	}
	value := p.number(name, usual)
	random := p.within(name+"_random", 0, 0, 1)
	switch name {
	case "scale", "scale_amount":
		q.from, q.to = value, value+(1-value)*random
		return q
	case "angular_velocity", "hue_variation":
		random *= 2
	}
	if !q.curve.IsZero() { // Godot 3 adds its curves.
		for i := range q.curve.Keys {
			q.curve.Keys[i].Value = tidy(q.curve.Keys[i].Value + value)
		}
		value = 1
	}
	q.from, q.to = value*(1-random), value
	return q
}

// steady reads a quantity that cannot change over a life here.
func (n *particleNode) steady(name string) quantity { return n.averaged(name, n.quantity(name, 0)) }

// averaged works the mean of a quantity's curve into its ends.
func (n *particleNode) averaged(name string, q quantity) quantity {
	if varies(q.curve) && !q.isZero() {
		n.note(draft.Approximated, name+"_curve", "its mean holds for the whole life")
	}
	return quantity{from: q.from * mean(q.curve), to: q.to * mean(q.curve)}
}
