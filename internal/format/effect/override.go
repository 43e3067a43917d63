package effect

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const overridesKey = "overrides"

// Overrides change settings of the rows that come from another file. They apply in order.
type Overrides []Override

// An Override is one changed setting.
type Override struct {
	// Key is a row's name within the other file, a dot, and a setting's path: "sparks.shape.radius".
	Key string
	// Text is the value, as YAML on one line. Its type is known only once the row is.
	Text string
}

func (r *reader) overrides(node *yaml.Node) (all Overrides) {
	r.entries(node, `{sparks.tint: "#0f0"}`, limits.Overrides, func(key string, value *yaml.Node) {
		if yamltext.IsNull(value) && value.Value == "" {
			r.missingValue(value)
		}
		all = append(all, Override{Key: key, Text: yamltext.ValueOf(value).Inline()})
	})
	r.count(node, allOverrides, len(all))
	return all
}

func writeOverrides(all Overrides) *yamltext.Value {
	mapping := yamltext.OpenMap()
	mapping.Block = true
	for _, o := range all {
		mapping.Add(o.Key, o.value(), false)
	}
	return mapping
}

func (c *checker) overrides(all Overrides) {
	if c.path == overridesKey || !c.row().Linked {
		c.fits("keys", len(all), limits.Overrides, allOverrides)
	}
}

func (o Override) value() *yamltext.Value {
	if document, syntax := yamltext.Parse(o.Text); syntax == nil && document.Root != nil {
		return yamltext.ValueOf(document.Root)
	}
	return yamltext.String(o.Text)
}

// nameWithin gives a row's name as a link's overrides have it.
func nameWithin(link, full string) string {
	if link == "" {
		return full
	}
	return strings.TrimPrefix(full, link+Separator)
}

// target finds the row that an override names among a link's, and the setting as it is declared. A name may hold
// dots, so the longest wins of those that a setting follows.
func (o Override) target(rows []Emitter, link string) (row int, setting decl.Path) {
	row = -1
	full := FullName(link, o.Key)
	best := 0
	for i := range rows {
		name := rows[i].Name
		if len(full) <= len(name) || full[len(name)] != '.' || full[:len(name)] != name {
			continue
		}
		path, known := declaredPath(full[len(name)+1:])
		rank := len(name)
		if known {
			rank += len(full)
		}
		if rank > best {
			row, setting, best = i, path, rank
		}
	}
	return row, setting
}

func steps(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == '.' || r == '[' || r == ']' })
}

// declaredPath respells a row's setting, which is read as leniently as any key. It reports whether the first step is known.
func declaredPath(typed string) (path decl.Path, known bool) {
	s := decl.Of[Emitter]()
	for _, step := range steps(typed) {
		if index, err := strconv.Atoi(step); err == nil && s.Kind == decl.List {
			path = path.Index(index)
			continue
		}
		keys := axisKeys
		if s.Kind != decl.Value {
			keys = each(s.Fields, func(field *decl.Setting) string { return field.Key })
		}
		key, ok := findWord(keys, step)
		if !ok {
			return path.Key(step), known
		}
		known = true
		path = path.Key(key)
		s = cmp.Or(s.Field(key), s)
	}
	return path, known
}

// overridden applies overrides to rows that the expansion owns.
func (x *expansion) overridden(rows []Emitter, link string, overrides Overrides, at decl.Path) []Emitter {
	keys := map[decl.Path]string{}
	for _, o := range overrides {
		row, setting := o.target(rows, link)
		if row < 0 || setting == "" {
			x.fail(at.Key(o.Key), "%s", unknownRow(o.Key, rows, link, len(x.problems) < hintedProblems))
			continue
		}
		whole := EmitterPath(row).Key(string(setting))
		if other, taken := keys[whole]; taken {
			x.fail(at.Key(o.Key), "duplicate key: it is already set as %q; keep one of the two", suggest.Clip(other))
			continue
		}
		keys[whole] = o.Key
		changed, refusal := withOverride(rows[row], setting, o.Text)
		if refusal != "" {
			x.fail(at.Key(o.Key), "%s", refusal)
			continue
		}
		rows[row] = changed
	}
	return rows
}

func unknownRow(key string, rows []Emitter, link string, hinted bool) string {
	name, setting, _ := strings.Cut(key, ".")
	if len(steps(setting)) == 0 {
		return `must be an emitter's name, a dot and a setting, as "sparks.tint"`
	}
	message := `the other effect has no emitter called "` + suggest.Clip(name) + `"`
	if !hinted || len(rows) == 0 {
		return message
	}
	return message + "; " + suggest.Hint(name, each(rows, func(e Emitter) string { return suggest.Clip(nameWithin(link, e.Name)) }))
}

// fixedKeys make a row what it is, so no override may change them.
var fixedKeys = []string{"name", effectKey, setKey, overridesKey}

// withOverride gives a row with a setting changed, or why it cannot be. A map changes only the keys that it has.
func withOverride(row Emitter, setting decl.Path, text string) (Emitter, string) {
	first, _, _ := strings.Cut(strings.ReplaceAll(string(setting), "[", "."), ".")
	if slices.Contains(fixedKeys, first) {
		return row, first + " cannot be overridden; change it in the other file, or unpack this"
	}
	document, syntax := yamltext.Parse(text)
	if syntax != nil || document.Root == nil {
		return row, "has no value that can be read"
	}
	node := document.Root
	s, old, ok := decl.Find(&row, setting)
	axis := ""
	if !ok {
		axis = strings.TrimPrefix(string(setting[len(setting.Parent()):]), ".")
		s, old, ok = decl.Find(&row, setting.Parent())
		ok = ok && slices.Contains(axisKeys, axis) && hasAxes(s.Type)
	}
	if !ok || sectionOf(row.Kind).Field(first) == nil {
		return row, unknownSetting(&row, setting)
	}

	r := newReader(document)
	r.merges = true
	value := reflect.New(old.Type()).Elem()
	value.Set(old)
	switch {
	case axis != "":
		r.setting = s
		setting = setting.Parent()
		if param := value.FieldByName("Param"); param.IsValid() {
			param.SetString("")
		}
		value.FieldByName(strings.ToUpper(axis)).Set(reflect.ValueOf(r.number(node)))
	case old.Type() != s.Type:
		r.section(node, s, value)
	default:
		r.field(node, s, value)
	}
	if len(r.problems) > 0 {
		return row, strings.TrimPrefix(r.problems[0].Key+": "+r.problems[0].Message, ": ")
	}
	return *decl.WithValue(&row, setting, value), ""
}

func hasAxes(t reflect.Type) bool {
	return t == reflect.TypeFor[Vector]() || t == reflect.TypeFor[Scale]()
}

// unknownSetting says which step of a path leads nowhere.
func unknownSetting(row *Emitter, setting decl.Path) string {
	section := sectionOf(row.Kind)
	for setting.Parent() != "" {
		if s, _, ok := decl.Find(row, setting.Parent()); ok {
			section = s
			break
		}
		setting = setting.Parent()
	}
	if strings.HasSuffix(string(setting), "]") || len(section.Fields) == 0 {
		return `"` + suggest.Clip(row.OwnName()) + `" has no ` + suggest.Clip(string(setting))
	}
	key := strings.TrimPrefix(string(setting[len(setting.Parent()):]), ".")
	return `unknown key "` + suggest.Clip(key) + `"; ` + suggest.Hint(key, each(section.Fields, func(s *decl.Setting) string { return s.Key }))
}

// overridesOf gives a link's overrides, or a variant's for -1, with their path and the link's name.
func (e *Effect) overridesOf(link int) (all Overrides, at decl.Path, name string) {
	if link < 0 {
		return e.Overrides, overridesKey, ""
	}
	return e.Emitters[link].Overrides, EmitterPath(link).Key(overridesKey), e.Emitters[link].Name
}

// OverrideAt gives the path of the override in this file that changes a linked row's setting, a part of it or
// a section that holds it.
func (e *Effect) OverrideAt(path decl.Path) (at decl.Path, found bool) {
	row, ok := path.IndexIn(emittersKey)
	if !ok || row >= len(e.Emitters) || !e.Emitters[row].Linked {
		return "", false
	}
	overrides, list, link := e.overridesOf(e.Owner(row))
	prefix := nameWithin(link, e.Emitters[row].Name)
	for _, o := range slices.Backward(overrides) {
		if !strings.HasPrefix(o.Key, prefix) {
			continue
		}
		if target, setting := o.target(e.Emitters, link); target == row {
			if own := EmitterPath(row).Key(string(setting)); own.Within(path) || path.Within(own) {
				return list.Key(o.Key), true
			}
		}
	}
	return "", false
}
