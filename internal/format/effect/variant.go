package effect

import (
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const extendsKey = "extends"

// variantOf gives a variant that changes nothing, before it is expanded. Its exports go beside its own file, or
// they would replace the base's.
func variantOf(base *Effect, file EffectFile) *Effect {
	variant := *base
	variant.Lenient = false
	variant.Extends, variant.Base, variant.Overrides = file, base, nil
	variant.Emitters = nested(base.Emitters, "")
	variant.Exports = slices.Clone(base.Exports)
	for i := range variant.Exports {
		variant.Exports[i].Path = ""
	}
	return &variant
}

// NewVariant gives an effect that is all of another, which has been read from a file.
func NewVariant(base *Effect, file EffectFile) *Effect {
	variant, _ := variantOf(base, file).Expanded() // It has no overrides to go wrong.
	return variant
}

// base gives what a file starts from: the effect that it extends, or the defaults.
func (r *reader) base(root *yaml.Node) *Effect {
	node := mergedValueAt(root, extendsKey)
	if node == nil || yamltext.IsNull(node) || node.Kind == yaml.ScalarNode && node.Value == "" {
		return New()
	}
	r.path, r.setting = extendsKey, declaration.Field(extendsKey)
	defer func() { r.path = "" }()
	file := readPath[EffectFile](r, node)
	base := r.linked(node, file)
	if base == nil {
		// With no base, most of what the file says would seem wrong.
		r.tally.over = len(r.problems) > 0
		return New()
	}
	return variantOf(base, file)
}

// inheritedParameters reads a variant's parameters. One that the base has is changed, and any other is added.
func (r *reader) inheritedParameters(list *yaml.Node, s *decl.Setting, fx *Effect) {
	if list.Kind != yaml.SequenceNode || len(list.Content) > int(s.Max) {
		r.list(list, s, s.In(reflect.ValueOf(fx).Elem()))
		return
	}
	fx.Parameters = slices.Clone(fx.Parameters)
	changed := map[int]bool{}
	for _, item := range list.Content {
		index := -1
		if name := mergedValueAt(item, "name"); name != nil {
			index = fx.Base.ParameterIndex(name.Value)
		}
		if index < 0 || changed[index] {
			index = len(fx.Parameters)
			fx.Parameters = append(fx.Parameters, decl.New[Parameter]())
		}
		changed[index] = true
		r.path = decl.Path(parametersKey).Index(index)
		r.places[r.path] = place{item.Line, item.Column}
		r.section(resolve(item), s, reflect.ValueOf(&fx.Parameters[index]).Elem())
	}
}

// writeVariant gives what a variant's file should say: only what differs from its base.
func writeVariant(fx *Effect) *yamltext.Value {
	base := variantOf(fx.Base, "")
	file := writeChanges(yamltext.Map().Add(versionKey, writeWhole(Version), false), declaration, reflect.ValueOf(fx).Elem(), reflect.ValueOf(base).Elem())
	file.Block = true
	rows := file.Get(emittersKey)
	rows.Implied = len(rows.Items) == 0

	s := declaration.Field(parametersKey)
	parameters := file.Get(parametersKey)
	parameters.Items = nil
	for _, p := range fx.Parameters {
		index := base.ParameterIndex(p.Name)
		if index < 0 {
			parameters.Items = append(parameters.Items, writeFields(yamltext.Map(), s, reflect.ValueOf(p)))
		} else if p != base.Parameters[index] {
			item := writeChanges(yamltext.Map(), s, reflect.ValueOf(p), reflect.ValueOf(base.Parameters[index]))
			item.Get("name").Implied = false
			parameters.Items = append(parameters.Items, item)
		}
	}
	parameters.Implied = len(parameters.Items) == 0
	return file
}

// writeChanges is writeFields for a section whose defaults are another's values.
func writeChanges(into *yamltext.Value, section *decl.Setting, content, base reflect.Value) *yamltext.Value {
	for _, s := range section.Fields {
		value, old := s.In(content), s.In(base)
		item := writeSetting(s, value)
		if s.Kind == decl.Section && reflect.Indirect(value).IsValid() && reflect.Indirect(old).IsValid() {
			item = writeChanges(yamltext.Map(), s, reflect.Indirect(value), reflect.Indirect(old))
		}
		into.Add(s.Key, item, decl.Equal(value, old))
	}
	return into
}

// variant refuses what a variant's file could not say.
func (c *checker) variant() {
	fx := c.effect
	if fx.Extends == "" && len(fx.Overrides) > 0 {
		c.path = overridesKey
		c.fail(`belong to a variant or a link; add "extends: FILE" here, or move them into a link`)
	}
	for i := 0; fx.Base != nil && i < len(fx.Base.Parameters); i++ {
		if name := fx.Base.Parameters[i].Name; fx.ParameterIndex(name) != i {
			c.path = parametersKey
			c.fail("%q comes from %s, so only there can it be renamed, moved or deleted", name, fx.Extends)
			return
		}
	}
}
