package effect

import (
	"cmp"
	"math"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// A timing is what a curve's key and a gradient's stop have in common.
type timing struct {
	time    float64
	ease    curves.Ease
	handles [4]float64
}

// keys reads a constant, evenly spaced values or timed keys, and gives each to add.
func (r *reader) keys(node *yaml.Node, add func(at timing, value *yaml.Node)) {
	switch {
	case isPlainKey(node):
		r.count(node, allKeys, 1)
		add(timing{}, node)
		return
	case node.Kind != yaml.SequenceNode:
		r.fail(node, "must be a list of keys, as [[0, …], [1, …]], not %s", describe(node))
		return
	case !r.fits(node, "keys", limits.CurveKeys, allKeys):
		return
	}
	timed := len(node.Content) > 0 && resolve(node.Content[0]).Kind == yaml.SequenceNode
	for i, item := range node.Content {
		item = resolve(item)
		switch {
		case !timed && isPlainKey(item):
			add(timing{time: evenTime(i, len(node.Content))}, item)
		case !timed || item.Kind != yaml.SequenceNode:
			r.fail(item, "a curve is all plain values or all [time, value] keys, not a mix")
		case len(item.Content) != 2 && len(item.Content) != 3:
			r.fail(item, "a key is [time, value] or [time, value, easing], not %s; decimals take a point, not a comma", describe(item))
		default:
			at := timing{time: r.float(resolve(item.Content[0]))}
			if len(item.Content) == 3 {
				r.easing(resolve(item.Content[2]), &at)
			}
			add(at, resolve(item.Content[1]))
		}
	}
}

// isPlainKey reports whether a node is a value with no time.
func isPlainKey(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode || hasKey(node, paramKey) }

func evenTime(i, count int) float64 { return float64(i) / float64(max(count-1, 1)) }

func (r *reader) easing(node *yaml.Node, into *timing) {
	if node.Kind == yaml.SequenceNode && len(node.Content) == len(into.handles) {
		into.ease = curves.Bezier
		for i, handle := range node.Content {
			into.handles[i] = r.float(resolve(handle))
		}
		return
	}
	typed := yamltext.Fold(word(node))
	if typed == "smooth" {
		into.ease = curves.EaseInOut
		return
	}
	var names []string
	for ease := range curves.Bezier {
		names = append(names, ease.String())
		if yamltext.Fold(ease.String()) == typed {
			into.ease = ease
			return
		}
	}
	hint := ""
	if _, isNumber := parseFloat(typed); isNumber {
		hint = "; decimals take a point, not a comma"
	}
	r.fail(node, "a key's third item is %s, not %s%s", decl.OneOf(append(names, "Bézier handles [x1, y1, x2, y2]")), describe(node), hint)
}

// writeKeys writes timed keys, or plain values where there is one, or where even times would be long.
func writeKeys(timings []timing, values []*yamltext.Value) *yamltext.Value {
	even := len(values) > 0
	for i, at := range timings {
		even = even && at.time == evenTime(i, len(values)) && at.ease == curves.Linear
	}
	plain := yamltext.List(values...)
	timed := writeTimedKeys(timings, values)
	switch {
	case !even:
		return timed
	case len(values) == 1:
		return values[0]
	case len(values) > 3:
		plain.Respelt = timed
		return plain
	}
	timed.Respelt = plain
	return timed
}

func writeTimedKeys(timings []timing, values []*yamltext.Value) *yamltext.Value {
	list := yamltext.List()
	for i, at := range timings {
		key := yamltext.List(writeFloat(at.time), values[i])
		if h := at.handles; at.ease == curves.Bezier {
			key.Items = append(key.Items, yamltext.List(writeFloat(h[0]), writeFloat(h[1]), writeFloat(h[2]), writeFloat(h[3])))
		} else if at.ease != curves.Linear {
			key.Items = append(key.Items, yamltext.String(at.ease.String()))
		}
		list.Items = append(list.Items, key)
	}
	return list
}

func (c *checker) timings(count int, timingOf func(key int) timing) {
	c.fits("keys", count, limits.CurveKeys, allKeys)
	before := 0.0
	for i := range count {
		at := timingOf(i)
		h := at.handles
		switch {
		case !(at.time >= 0 && at.time <= 1):
			c.fail("a key's time is a share from 0 to 1, not %s", formatFloat(at.time))
		case at.time < before:
			c.fail("keys must be in order of time, but %s comes after %s", formatFloat(at.time), formatFloat(before))
		case at.ease > curves.Bezier:
			c.fail("a key has an unknown easing")
		case at.ease == curves.Bezier && !(h[0] >= 0 && h[0] <= 1 && h[2] >= 0 && h[2] <= 1 && math.Abs(h[1]) <= 1000 && math.Abs(h[3]) <= 1000):
			c.fail("in Bézier handles [x1, y1, x2, y2], each x lies from 0 to 1 and each y from -1000 to 1000")
		}
		before = at.time
	}
}

func (r *reader) curve(node *yaml.Node) (curve curves.Curve) {
	if hasKey(node, betweenKey) {
		pair := readBetween(r, node, "curve", "[[0, 1, 0], [0, 2, 0]]", r.curve)
		pair[0].Other = &pair[1]
		return pair[0]
	}
	if node.Kind == yaml.MappingNode {
		return r.multipliedCurve(node)
	}
	r.keys(node, func(at timing, value *yaml.Node) {
		if hasKey(value, paramKey) {
			r.fail(value, "a curve's key cannot follow a parameter; bind the setting that the curve multiplies")
			return
		}
		curve.Keys = append(curve.Keys, curves.Key{Time: at.time, Value: r.float(value), Ease: at.ease, Handles: at.handles})
	})
	return curve
}

const keysKey, multiplierKey = "keys", "multiplier"

// multipliedCurve reads {keys: CURVE, multiplier: 3}.
func (r *reader) multipliedCurve(node *yaml.Node) (curve curves.Curve) {
	r.mapping(node, []string{keysKey, multiplierKey}, func(key string, value *yaml.Node) {
		switch {
		case key == multiplierKey:
			curve.Multiplier = r.float(value)
			if curve.Multiplier == 0 {
				r.fail(value, "cannot be 0; for a curve that is always 0, write just 0")
			}
		case value.Kind == yaml.MappingNode:
			r.fail(value, "must be a list of keys, as [[0, …], [1, …]], not a map")
		default:
			curve.Keys = r.curve(value).Keys
		}
	})
	return curve
}

func keyTiming(key curves.Key) timing { return timing{key.Time, key.Ease, key.Handles} }

func stopTiming(stop curves.Stop) timing { return timing{stop.Time, stop.Ease, stop.Handles} }

func writeCurve(curve curves.Curve) *yamltext.Value {
	if other := curve.Other; other != nil {
		curve.Other = nil
		return writeBetween(writeCurve(curve), writeCurve(*other))
	}
	keys := writeKeys(each(curve.Keys, keyTiming), each(curve.Keys, func(key curves.Key) *yamltext.Value { return writeFloat(key.Value) }))
	if curve.Multiplier == 0 {
		return keys
	}
	return yamltext.Map().Add(keysKey, keys, false).Add(multiplierKey, writeFloat(curve.Multiplier), false)
}

func (c *checker) curve(curve curves.Curve) {
	if curve.Func != nil {
		c.fail("is a Go function, which a file cannot hold; give it keys")
	}
	c.timings(len(curve.Keys), func(i int) timing { return keyTiming(curve.Keys[i]) })
	for _, key := range curve.Keys {
		c.float(key.Value * cmp.Or(curve.Multiplier, 1))
	}
	if curve.Multiplier != 0 && len(curve.Keys) == 0 {
		c.fail("has a multiplier but no keys")
	}
	if other := curve.Other; other != nil {
		c.between("curve", len(curve.Keys), len(other.Keys), other.Other != nil)
		c.curve(curves.Curve{Keys: other.Keys, Func: other.Func, Multiplier: other.Multiplier})
	}
}

func (r *reader) axisCurves(node *yaml.Node) AxisCurves {
	if node.Kind != yaml.MappingNode || hasKey(node, keysKey) || hasKey(node, multiplierKey) || hasKey(node, betweenKey) {
		return AxisCurves{X: r.curve(node)}
	}
	var axes [3]curves.Curve
	r.mapping(node, axisKeys, func(key string, value *yaml.Node) { axes[key[0]-'x'] = r.curve(value) })
	return AxisCurves{X: axes[0], Y: axes[1], PerAxis: true, Z: axes[2]}
}

func writeAxisCurves(a AxisCurves) *yamltext.Value {
	if !a.PerAxis {
		return writeCurve(a.X)
	}
	return yamltext.Map().Add("x", writeCurve(a.X), a.X.IsZero()).Add("y", writeCurve(a.Y), a.Y.IsZero()).Add("z", writeCurve(a.Z), a.Z.IsZero())
}

func (c *checker) axisCurves(a AxisCurves) {
	c.curve(a.X)
	c.curve(a.Y)
	c.curve(a.Z)
}

func (r *reader) gradient(node *yaml.Node) (gradient curves.Gradient) {
	if hasKey(node, betweenKey) {
		pair := readBetween(r, node, "gradient", `[["#fff", "#f00"], ["#fff", "#00f"]]`, r.gradient)
		pair[0].Other = &pair[1]
		return pair[0]
	}
	r.keys(node, func(at timing, value *yaml.Node) {
		stop := curves.Stop{Time: at.time, Ease: at.ease, Handles: at.handles}
		if hasKey(value, paramKey) {
			stop.Param = r.param(value)
		} else {
			stop.Color = r.hex(value)
		}
		gradient.Stops = append(gradient.Stops, stop)
	})
	return gradient
}

func writeGradient(gradient curves.Gradient) *yamltext.Value {
	own := writeKeys(each(gradient.Stops, stopTiming), each(gradient.Stops, func(stop curves.Stop) *yamltext.Value {
		return writeColor(Color{From: stop.Color, To: stop.Color, Param: stop.Param})
	}))
	if gradient.Other != nil {
		return writeBetween(own, writeGradient(*gradient.Other))
	}
	return own
}

func (c *checker) gradient(gradient curves.Gradient) {
	c.timings(len(gradient.Stops), func(i int) timing { return stopTiming(gradient.Stops[i]) })
	for _, stop := range gradient.Stops {
		c.color(Color{Param: stop.Param})
	}
	if other := gradient.Other; other != nil {
		c.between("gradient", len(gradient.Stops), len(other.Stops), other.Other != nil)
		c.gradient(curves.Gradient{Stops: other.Stops})
	}
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
