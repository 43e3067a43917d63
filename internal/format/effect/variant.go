package effect

import (
	"cmp"
	"path"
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
		x := &variant.Exports[i]
		x.Path = ""
		if folder := path.Dir(string(file)); x.Palette != "" && folder != "." {
			x.Palette = PaletteFile(rebased(folder, string(x.Palette)))
		}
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
func writeVariant(fx *Effect, typed []Parameter) *yamltext.Value {
	base := variantOf(fx.Base, fx.Extends)
	base.Extends = "" // So that it is written.
	file := writeChanges(yamltext.Map().Add(versionKey, writeWhole(Version), false), declaration, reflect.ValueOf(fx).Elem(), reflect.ValueOf(base).Elem())
	file.Block = true
	rows := file.Get(emittersKey)
	rows.Implied = len(rows.Items) == 0

	parameters := file.Get(parametersKey)
	parameters.Items = writeVariantParameters(fx, typed)
	parameters.Implied = len(parameters.Items) == 0
	return file
}

// typedParameters lists those that a variant's text names, in its order.
func typedParameters(fx *Effect, places map[decl.Path]place) (typed []Parameter) {
	placeOf := map[string]place{}
	for i, p := range fx.Parameters {
		if at, ok := places[decl.Path(parametersKey).Index(i)]; ok && fx.Base != nil {
			typed = append(typed, p)
			placeOf[p.Name] = at
		}
	}
	slices.SortStableFunc(typed, func(p, q Parameter) int {
		a, b := placeOf[p.Name], placeOf[q.Name]
		return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.column, b.column))
	})
	return typed
}

// writeVariantParameters gives a variant's own parameters, and the changes to its base's. A text may name those in any
// order, and they keep their places in it.
func writeVariantParameters(fx *Effect, typed []Parameter) (items []*yamltext.Value) {
	s := declaration.Field(parametersKey)
	changes := func(p, original Parameter) *yamltext.Value {
		item := writeChanges(yamltext.Map(), s, reflect.ValueOf(p), reflect.ValueOf(original))
		item.Get("name").Implied = false
		return item
	}
	var added []*yamltext.Value
	for _, p := range fx.Parameters {
		switch index := fx.Base.ParameterIndex(p.Name); {
		case index < 0:
			items = append(items, writeFields(yamltext.Map(), s, reflect.ValueOf(p)))
		case p != fx.Base.Parameters[index] && !slices.ContainsFunc(typed, func(q Parameter) bool { return q.Name == p.Name }):
			added = append(added, changes(p, fx.Base.Parameters[index]))
		}
	}
	for place, was := range typed {
		index, now := fx.Base.ParameterIndex(was.Name), fx.ParameterIndex(was.Name)
		if index < 0 || now < 0 {
			continue
		}
		if p, original := fx.Parameters[now], fx.Base.Parameters[index]; p != original || p == was {
			items = slices.Insert(items, min(place, len(items)), changes(p, original))
		}
	}
	return append(items, added...)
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
