package effect

import (
	"iter"
	"math"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const setKey = "set"

// Arguments are what a link gives the parameters of its effect.
type Arguments []Argument

// An Argument is a value for one parameter, in the field for its Type. One that follows a parameter of the
// linking effect is written alike for every type, so it is always a Number with a Param.
type Argument struct {
	Name   string
	Type   ParameterType
	Number Number
	Color  Color
	Point  Vector
}

// Index gives the place of the argument for a parameter, or -1.
func (as Arguments) Index(name string) int {
	return slices.IndexFunc(as, func(a Argument) bool { return a.Name == name })
}

// entries calls visit for each key of a mapping whose keys are the user's own.
func (r *reader) entries(node *yaml.Node, example string, limit int, visit func(key string, value *yaml.Node)) {
	if node.Kind != yaml.MappingNode {
		r.fail(node, "must be a map, as %s, not %s", example, describe(node))
		return
	}
	var keys []string
	for key := range entriesOf(node) {
		keys = append(keys, key.Value)
	}
	if len(keys) > limit {
		r.fail(node, "%s", tooMany("keys", len(keys), limit))
		return
	}
	r.mapping(node, keys, visit)
}

// entriesOf yields the keys and values of a mapping, which may be nil, and of those that are merged into it.
func entriesOf(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for pending := []*yaml.Node{mapping}; mapping != nil && len(pending) > 0; pending = pending[1:] {
			node := resolve(pending[0])
			if node.Kind == yaml.SequenceNode {
				pending = append(pending, node.Content...)
			}
			for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
				if key := resolve(node.Content[i]); yamltext.IsMerge(key) {
					pending = append(pending, node.Content[i+1])
				} else if !yield(key, resolve(node.Content[i+1])) {
					return
				}
			}
		}
	}
}

func (r *reader) arguments(node *yaml.Node) (all Arguments) {
	r.entries(node, "{power: 0.5}", limits.Parameters, func(name string, value *yaml.Node) {
		a := Argument{Name: name, Type: ParameterNumber}
		first := value
		if value.Kind == yaml.SequenceNode && len(value.Content) > 0 {
			first = resolve(value.Content[0])
		}
		switch {
		case isPerAxis(value):
			a.Type, a.Point = ParameterPoint, r.vector(value)
		case first.Kind == yaml.ScalarNode && !plainNumber.MatchString(first.Value):
			a.Type, a.Color = ParameterColor, r.color(value)
		default:
			a.Number = r.number(value)
		}
		all = append(all, a)
	})
	return all
}

func writeArguments(all Arguments) *yamltext.Value {
	mapping := yamltext.OpenMap()
	for _, a := range all {
		value := writeNumber(a.Number)
		switch a.Type {
		case ParameterColor:
			value = writeColor(a.Color)
		case ParameterPoint:
			value = writeVector(a.Point)
		}
		mapping.Add(a.Name, value, false)
	}
	return mapping
}

// bound gives a linked effect with every use of its parameters replaced by a link's arguments, or by the
// parameters' own values.
func (x *expansion) bound(source *Effect, set Arguments, at decl.Path) *Effect {
	for _, a := range set {
		if source.ParameterIndex(a.Name) < 0 {
			hint := "; it has none"
			if len(source.Parameters) > 0 {
				hint = "; " + suggest.Hint(a.Name, each(source.Parameters, func(p Parameter) string { return suggest.Clip(p.Name) }))
			}
			x.fail(at.Key(a.Name), "the linked effect has no parameter called %q%s", suggest.Clip(a.Name), hint)
		}
	}
	bindings := map[string]Rebinding{}
	for _, p := range source.Parameters {
		bindings[p.Name] = Constants(p)
		if i := set.Index(p.Name); i >= 0 {
			bindings[p.Name] = x.binding(p, set[i], at.Key(p.Name))
		}
	}
	return source.Rebound(bindings)
}

// binding says what a parameter's uses become under an argument.
func (x *expansion) binding(p Parameter, a Argument, at decl.Path) Rebinding {
	b := Constants(p)
	given, ends := a.Type, a.Number
	if name := a.Number.Param; name != "" {
		index := x.host.ParameterIndex(name)
		if index < 0 {
			x.fail(at, `this effect has no parameter called %q; list it under "parameters"`, suggest.Clip(name))
			return b
		}
		outer := x.host.Parameters[index]
		given = outer.Type
		a.Color, a.Point = Color{Param: name}, Vector{Param: name}
		if !ends.Maps() {
			ends.Min, ends.Max = outer.Min, outer.Max
		}
	}
	switch {
	case given != p.Type:
		x.fail(at, "is a %s in the linked effect, but is given a %s", p.Type, given)
	case p.Type == ParameterColor:
		b.Color = a.Color
	case p.Type == ParameterPoint:
		b.Point = a.Point
	case min(ends.Min, ends.Max) >= p.Min && max(ends.Min, ends.Max) <= p.Max:
		b.Number = func(n Number, s *decl.Setting) Number { return composed(n, s, p, a.Number, ends) }
	case ends.Param != "":
		x.fail(at, "must lie from %s to %s, but %q takes it from %s to %s; map it with from and to",
			formatFloat(p.Min), formatFloat(p.Max), ends.Param, formatFloat(ends.Min), formatFloat(ends.Max))
	default:
		x.fail(at, "must lie from %s to %s, as the linked effect's parameter does", formatFloat(p.Min), formatFloat(p.Max))
	}
	return b
}

// composed gives a number that was bound to p, once p is the given value, which runs between two ends.
func composed(n Number, s *decl.Setting, p Parameter, given, ends Number) Number {
	if given.Param != "" && !n.Maps() {
		return given
	}
	result := Number{Min: n.at(p, ends.Min, s), Max: n.at(p, ends.Max, s)}
	if result.Maps() {
		result.Param = given.Param
	}
	return result
}

// at gives what a number that is bound to p comes to when p has a value.
func (n Number) at(p Parameter, value float64, s *decl.Setting) float64 {
	switch {
	case !n.Maps():
	case value == p.Max:
		value = n.Max
	default:
		value = exact.Lerp(n.Min, n.Max, (value-p.Min)/(p.Max-p.Min))
		value = min(max(value, min(n.Min, n.Max)), max(n.Min, n.Max)) // Against rounding.
	}
	if s.Whole {
		return math.Round(value)
	}
	return value
}
