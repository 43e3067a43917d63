package schema

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A key is a setting in its place in the file. Its path has no indices.
type key struct {
	decl.Setting
	path decl.Path
	// kind is that of the item of "emitters" that holds the key.
	kind effect.Kind
}

func root() key { return key{Setting: *decl.Of[effect.Effect]()} }

func (k key) fields() (fields []key) {
	for _, s := range k.Fields {
		if k.path == rowsPath && !k.kind.Has(s) {
			continue
		}
		field := key{Setting: *s, path: k.path.Key(s.Key)}
		field.Help = s.HelpIn(string(k.kind))
		field.kind = k.kind
		field.Unbound = s.Unbound || !field.path.Within("emitters") && !field.path.Within("bloom")
		field.Single = s.Single || field.path.Within("parameters")
		fields = append(fields, field)
	}
	return fields
}

// A valueType is one of the types that a setting can have.
type valueType struct {
	name   string
	schema func(*definitions, key) *schema
}

var valueTypes = map[reflect.Type]valueType{
	reflect.TypeFor[bool]():               {"switch", (*definitions).boolean},
	reflect.TypeFor[string]():             {"text", (*definitions).text},
	reflect.TypeFor[effect.EmitterName](): {"text", (*definitions).text},
	reflect.TypeFor[int]():                {"constant", (*definitions).constant},
	reflect.TypeFor[int64]():              {"constant", (*definitions).constant},
	reflect.TypeFor[float64]():            {"constant", (*definitions).constant},
	reflect.TypeFor[effect.TimeStep]():    {"time step", (*definitions).timeStep},
	reflect.TypeFor[effect.Number]():      {"number", (*definitions).number},
	reflect.TypeFor[effect.Vector]():      {"vector", (*definitions).vector},
	reflect.TypeFor[effect.Scale]():       {"scale", (*definitions).scale},
	reflect.TypeFor[effect.Size]():        {"size", (*definitions).size},
	reflect.TypeFor[effect.Color]():       {"colour", (*definitions).color},
	reflect.TypeFor[effect.Palette]():     {"palette", (*definitions).palette},
	reflect.TypeFor[curves.Curve]():       {"curve", (*definitions).curve},
	reflect.TypeFor[effect.AxisCurves]():  {"size curve", (*definitions).axisCurves},
	reflect.TypeFor[curves.Gradient]():    {"gradient", (*definitions).gradient},
	reflect.TypeFor[effect.Texture]():     {"texture", (*definitions).texture},
	reflect.TypeFor[effect.Mesh]():        {"mesh", (*definitions).mesh},
	reflect.TypeFor[effect.Frames]():      {"frames", (*definitions).frames},
	reflect.TypeFor[effect.Sequence]():    {"sequence", (*definitions).sequence},
	reflect.TypeFor[effect.EffectFile]():  {"effect", (*definitions).text},
	reflect.TypeFor[effect.PaletteFile](): {"palette file", (*definitions).text},
	reflect.TypeFor[effect.Arguments]():   {"arguments", (*definitions).arguments},
	reflect.TypeFor[effect.Overrides]():   {"overrides", (*definitions).overrides},

	reflect.TypeFor[effect.ParameterValues](): {"values", (*definitions).arguments},
}

func (k key) valueType() valueType {
	t := k.Type
	switch {
	case k.IsChoice():
		t = reflect.TypeFor[string]()
	case k.kind != effect.KindEmitter && t == reflect.TypeFor[effect.Scale]():
		t = reflect.TypeFor[effect.Number]() // A group is enlarged as a whole.
	case k.optional():
		t = t.Elem()
	}
	found, ok := valueTypes[t]
	if !ok {
		panic(fmt.Sprintf("%s has the type %v, which the reference cannot describe", k.path, t))
	}
	return found
}

// optional reports whether leaving the key out is unlike any value of it.
func (k key) optional() bool { return k.Type.Kind() == reflect.Pointer }

func (k key) required() bool {
	return (k.Required || k.Type == reflect.TypeFor[effect.EmitterName]() || k.path == linkPath) && k.Default().IsZero()
}

// defaultText spells the default, or gives "" where that is to have nothing.
func (k key) defaultText() string {
	if k.Kind != decl.Value {
		return ""
	}
	switch text := effect.Spelling(&k.Setting, k.Default()); text {
	case "null", `""`, "[]":
		return ""
	default:
		return text
	}
}

// bounds says what each of the key's numbers, or its list's length, may be.
func (k key) bounds() string {
	low, high := k.Min != -decl.Largest, k.Max != decl.Largest
	var words string
	switch {
	case len(k.Choices) > 0:
		return ""
	case k.Kind == decl.List || k.Type == reflect.TypeFor[effect.Palette]():
		return "up to " + figure(k.Max) + " items"
	case k.AboveMin && high:
		words = "above " + figure(k.Min) + ", up to " + figure(k.Max)
	case k.AboveMin:
		words = "above " + figure(k.Min)
	case low && high:
		words = figure(k.Min) + " to " + figure(k.Max)
	case low:
		words = figure(k.Min) + " or more"
	case high:
		words = "up to " + figure(k.Max)
	}
	if k.Whole {
		words = strings.TrimSuffix("whole, "+words, ", ")
	}
	if k.Infinite {
		words += ", or `infinite`"
	}
	if k.MayBeOff {
		words += ", or `off`"
	}
	return words
}

// figure writes a number as a file may, and in short if it is a million or more.
func figure(x float64) string {
	if x <= -1e6 || x >= 1e6 {
		return strings.NewReplacer("e+0", "e", "e+", "e").Replace(strconv.FormatFloat(x, 'e', -1, 64))
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func easings() (names []string) {
	for ease := range curves.Bezier {
		names = append(names, ease.String())
	}
	return names
}

func builtinTextures() []string { return wrapped(effect.BuiltinPrefix, builtin.Names(), "") }

func builtinMeshes() []string { return wrapped(effect.BuiltinPrefix, assets.BuiltinMeshes(), "") }

func wrapped(before string, words []string, after string) (all []string) {
	for _, word := range words {
		all = append(all, before+word+after)
	}
	return all
}
