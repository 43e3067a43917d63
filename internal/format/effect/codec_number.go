package effect

import (
	"math"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const paramKey, fromKey, toKey = "param", "from", "to"

// hasKey reports whether node is a mapping in which key is written.
func hasKey(node *yaml.Node, key string) bool {
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if yamltext.Fold(node.Content[i].Value) == key {
			return true
		}
	}
	return false
}

// param reads {param: NAME}.
func (r *reader) param(node *yaml.Node) (name string) {
	r.mapping(node, []string{paramKey}, func(_ string, value *yaml.Node) {
		name = r.text(value)
		if name == "" {
			r.fail(value, "must name a parameter")
		}
	})
	return name
}

// boundNumber reads {param: NAME}, or {param: NAME, from: 10, to: 100}.
func (r *reader) boundNumber(node *yaml.Node) (n Number) {
	ends := 0
	r.mapping(node, []string{paramKey, fromKey, toKey}, func(key string, value *yaml.Node) {
		switch key {
		case fromKey:
			n.Min = r.float(value)
			ends = ends + 1
		case toKey:
			n.Max = r.float(value)
			ends = ends + 1
		default:
			n.Param = r.text(value)
			if n.Param == "" {
				r.fail(value, "must name a parameter")
			}
		}
	})
	if ends == 1 || ends == 2 && !n.Maps() {
		r.fail(node, "needs both from and to, not both 0, or else neither")
	}
	return n
}

func writeParam(name string) *yamltext.Value {
	return yamltext.Map().Add(paramKey, yamltext.String(name), false)
}

func (r *reader) number(node *yaml.Node) Number {
	switch {
	case node.Kind == yaml.ScalarNode:
		return Constant(r.float(node))
	case node.Kind == yaml.SequenceNode && len(node.Content) == 2:
		return Number{Min: r.float(resolve(node.Content[0])), Max: r.float(resolve(node.Content[1]))}
	case hasKey(node, paramKey):
		return r.boundNumber(node)
	case node.Kind == yaml.SequenceNode && len(node.Content) > 2:
		r.fail(node, "a range is two numbers, [low, high], not %d; decimals take a point, not a comma", len(node.Content))
	default:
		r.fail(node, "must be a number, a range [low, high] or {param: NAME}, not %s", describe(node))
	}
	return Number{}
}

func writeNumber(n Number) *yamltext.Value {
	switch {
	case n.Param != "":
		return writeParam(n.Param).Add(fromKey, writeFloat(n.Min), !n.Maps()).Add(toKey, writeFloat(n.Max), !n.Maps())
	case n.Min == n.Max:
		return writeFloat(n.Min)
	}
	return yamltext.List(writeFloat(n.Min), writeFloat(n.Max))
}

// A range may run either way: [2, 1] gives the same values as [1, 2].
func (c *checker) number(n Number) {
	switch {
	case n.Param != "":
		c.boundNumber(n)
	case n.Min == n.Max:
		c.float(n.Min)
	case c.setting.Single:
		c.fail("must be one number, not a range, as all the particles share it")
	case math.IsInf(n.Min, 0) || math.IsInf(n.Max, 0):
		c.fail("a range cannot reach infinite")
	default:
		c.float(n.Min)
		c.float(n.Max)
	}
}

var axisKeys = []string{"x", "y", "z"}

// axes reads a map with a key for each of into, leaving alone those that are missing.
func (r *reader) axes(node *yaml.Node, into ...*Number) {
	if node.Kind != yaml.MappingNode {
		r.fail(node, "must be a map of axes, as {x: 0, y: 1}, not %s", describe(node))
		return
	}
	r.mapping(node, axisKeys[:len(into)], func(key string, value *yaml.Node) { *into[key[0]-'x'] = r.number(value) })
}

func writeAxes(missing float64, axes ...Number) *yamltext.Value {
	value := yamltext.Map()
	for i, axis := range axes {
		value.Add(axisKeys[i], writeNumber(axis), axis == Constant(missing))
	}
	return value
}

func (c *checker) axes(axes ...Number) {
	path := c.path
	for i, axis := range axes {
		c.path = path.Key(axisKeys[i])
		c.number(axis)
	}
	c.path = path
}

func (r *reader) vector(node *yaml.Node) (v Vector) {
	if hasKey(node, paramKey) {
		return Vector{Param: r.param(node)}
	}
	r.axes(node, &v.X, &v.Y, &v.Z)
	return v
}

func writeVector(v Vector) *yamltext.Value {
	if v.Param != "" {
		return writeParam(v.Param)
	}
	return writeAxes(0, v.X, v.Y, v.Z)
}

func (c *checker) vector(v Vector) {
	if v.Param != "" {
		c.param(v.Param, ParameterPoint)
		return
	}
	c.axes(v.X, v.Y, v.Z)
}

func isPerAxis(node *yaml.Node) bool { return node.Kind == yaml.MappingNode && !hasKey(node, paramKey) }

func (r *reader) scale(node *yaml.Node) Scale {
	if !isPerAxis(node) {
		all := r.number(node)
		return Scale{all, all, all}
	}
	s := Scale{Constant(1), Constant(1), Constant(1)}
	r.axes(node, &s.X, &s.Y, &s.Z)
	return s
}

func writeScale(s Scale) *yamltext.Value {
	if s.X == s.Y && s.Y == s.Z {
		return writeNumber(s.X)
	}
	return writeAxes(1, s.X, s.Y, s.Z)
}

func (c *checker) scale(s Scale) {
	if s.X == s.Y && s.Y == s.Z {
		c.number(s.X)
		return
	}
	c.axes(s.X, s.Y, s.Z)
}

func (r *reader) size(node *yaml.Node) Size {
	if !isPerAxis(node) {
		return Size{X: r.number(node)}
	}
	s := Size{X: Constant(1), Y: Constant(1), PerAxis: true}
	s.HasZ = hasKey(node, "z")
	r.axes(node, &s.X, &s.Y, &s.Z)
	return s
}

func writeSize(s Size) *yamltext.Value {
	if !s.PerAxis {
		return writeNumber(s.X)
	}
	axes := yamltext.Map().Add("x", writeNumber(s.X), false).Add("y", writeNumber(s.Y), false)
	if s.HasZ {
		axes.Add("z", writeNumber(s.Z), false)
	}
	return axes
}

func (c *checker) size(s Size) {
	if !s.PerAxis {
		c.number(s.X)
		return
	}
	if s.HasZ {
		c.axes(s.X, s.Y, s.Z)
		return
	}
	c.axes(s.X, s.Y)
}
