package schema

import (
	"encoding/json"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// definitions gives the forms of each type of value, and keeps those that many keys share.
type definitions struct{ named properties }

func (d *definitions) define(name string, s *schema) *schema {
	d.named[name] = s
	return &schema{Ref: "#/definitions/" + name}
}

// bounded defines a form once for all the keys that allow the same.
func (d *definitions) bounded(name string, k key, s *schema) *schema {
	name = strings.Join(append([]string{name}, strings.Fields(strings.NewReplacer(",", "", "`", "").Replace(k.bounds()))...), "_")
	if k.Unbound {
		name += "_unbound"
	}
	if k.Single {
		name += "_single"
	}
	return d.define(name, s)
}

func (*definitions) boolean(key) *schema { return &schema{Type: "boolean"} }

func (*definitions) text(k key) *schema {
	s := words(k.Choices...)
	if k.Required {
		s.Pattern = `\S`
	}
	return s
}

// finite is one of a key's numbers.
func finite(k key) *schema {
	s := between(k.Min, k.Max)
	if k.AboveMin {
		s.Minimum, s.ExclusiveMinimum = nil, s.Minimum
	}
	if k.Whole {
		s.Type = "integer"
	}
	for _, choice := range k.Choices {
		s.Minimum = nil
		s.Maximum = nil
		s.Enum = append(s.Enum, json.Number(choice))
	}
	return s
}

func (*definitions) constant(k key) *schema {
	if k.Infinite {
		return anyOf(finite(k), words("infinite"))
	}
	return finite(k)
}

func (*definitions) timeStep(k key) *schema {
	forms := []*schema{finite(k), {Type: "string", Pattern: `^[0-9.]+ */ *[0-9.]+$`}}
	if k.MayBeOff {
		forms = append(forms, words("off"))
	}
	return anyOf(forms...)
}

func parameter() *schema {
	return object(properties{"param": {Type: "string", Description: "The name of the parameter that gives the value."}}, "param")
}

// varied gives one value, a random range of two and a parameter, as far as the key allows those.
func varied(k key, one, end, bound *schema) *schema {
	forms := []*schema{one}
	if !k.Single {
		forms = append(forms, tuple(2, end, end))
	}
	if !k.Unbound {
		forms = append(forms, bound)
	}
	return anyOf(forms...)
}

func (d *definitions) number(k key) *schema {
	bound := parameter()
	bound.Properties["from"] = described(finite(k), "The value when the parameter is at its min.")
	bound.Properties["to"] = described(finite(k), "The value when the parameter is at its max.")
	bound.Dependencies = map[string][]string{"from": {"to"}, "to": {"from"}}
	return d.bounded("number", k, varied(k, d.constant(k), finite(k), bound))
}

func axes(each *schema, names ...string) *schema {
	fields := properties{}
	for _, name := range names {
		fields[name] = each
	}
	return object(fields)
}

func (d *definitions) vector(k key) *schema {
	s := axes(d.number(k), "x", "y", "z")
	if !k.Unbound {
		s = anyOf(s, parameter())
	}
	return d.bounded("vector", k, s)
}

func (d *definitions) scale(k key) *schema {
	return anyOf(d.number(k), axes(d.number(k), "x", "y", "z"))
}

func (d *definitions) size(k key) *schema {
	return anyOf(d.number(k), axes(d.number(k), "x", "y", "z"))
}

func (d *definitions) hex() *schema {
	return d.define("hex", &schema{Type: "string", Pattern: "^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"})
}

func (d *definitions) color(k key) *schema { return varied(k, d.hex(), d.hex(), parameter()) }

func (d *definitions) palette(k key) *schema { return listOf(d.hex(), int(k.Max)) }

// keys gives one value, evenly spaced values, or timed ones.
func (d *definitions) keys(value *schema) []*schema {
	x, y := between(0, 1), between(-1000, 1000)
	easing := d.define("easing", anyOf(words(easings()...), tuple(4, x, y, x, y)))
	return []*schema{value, listOf(value, limits.CurveKeys), listOf(tuple(2, between(0, 1), value, easing), limits.CurveKeys)}
}

func (d *definitions) curve(k key) *schema {
	// The bounds are on the product, which a schema cannot work out.
	multiplied := d.define("multiplied_curve", object(properties{
		"keys":       described(anyOf(d.keys(&schema{Type: "number"})...), "The curve before it is multiplied."),
		"multiplier": {Type: "number", Not: &schema{Enum: []any{0}}, Description: "Multiplies every value."},
	}, "keys"))
	single := d.bounded("single_curve", k, anyOf(append(d.keys(finite(k)), multiplied)...))
	if k.Single {
		return single
	}
	return d.bounded("curve", k, anyOf(single, betweenTwo(single, "curves")))
}

func betweenTwo(single *schema, nouns string) *schema {
	return object(properties{"between": described(tuple(2, single, single), "Two "+nouns+". Each particle takes its own mix of them.")}, "between")
}

func (d *definitions) axisCurves(k key) *schema {
	return anyOf(d.curve(k), axes(d.curve(k), "x", "y", "z"))
}

func (d *definitions) gradient(k key) *schema {
	single := d.define("single_gradient", anyOf(d.keys(d.define("stop_color", anyOf(d.hex(), parameter())))...))
	if k.Single {
		return single
	}
	return d.define("gradient", anyOf(single, betweenTwo(single, "gradients")))
}

func fileOr(builtins []string) *schema {
	return anyOf(words(builtins...), &schema{Type: "string", Not: &schema{Pattern: "^" + effect.BuiltinPrefix}})
}

func (d *definitions) texture(key) *schema { return d.define("texture", fileOr(builtinTextures())) }

func (*definitions) mesh(key) *schema { return fileOr(builtinMeshes()) }

func (*definitions) frames(key) *schema {
	whole := func(least, most float64, help string) *schema {
		return &schema{Type: "integer", Minimum: &least, Maximum: &most, Description: help}
	}
	grid := object(properties{
		"columns": whole(1, limits.GridFrames, "Frames across the texture."),
		"rows":    whole(1, limits.GridFrames, "Frames down the texture."),
	})
	region := object(properties{
		"x":      whole(0, decl.Largest, "Pixels from the texture's left."),
		"y":      whole(0, decl.Largest, "Pixels from the texture's top."),
		"width":  whole(1, decl.Largest, "In pixels."),
		"height": whole(1, decl.Largest, "In pixels."),
	}, "width", "height")
	return anyOf(grid, listOf(region, limits.ListedFrames))
}

func (*definitions) sequence(k key) *schema { return listOf(finite(k), limits.ListedFrames) }
