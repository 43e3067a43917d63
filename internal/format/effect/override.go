package effect

import (
	"reflect"
	"slices"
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
	return all
}

func writeOverrides(all Overrides) *yamltext.Value {
	mapping := yamltext.OpenMap()
	mapping.Block = true
	for _, o := range all {
		value := yamltext.String(o.Text)
		if document, syntax := yamltext.Parse(o.Text); syntax == nil && document.Root != nil {
			value = yamltext.ValueOf(document.Root)
		}
		mapping.Add(o.Key, value, false)
	}
	return mapping
}

// target finds the row that an override names among a link's. A name may hold dots, so the longest wins.
func (o Override) target(rows []Emitter, link string) (row int, setting decl.Path) {
	row = -1
	full := FullName(link, o.Key)
	for i := range rows {
		name := rows[i].Name
		if len(full) > len(name) && full[len(name)] == '.' && full[:len(name)] == name && (row < 0 || len(name) > len(rows[row].Name)) {
			row, setting = i, decl.Path(full[len(name)+1:])
		}
	}
	return row, setting
}

// overridden applies overrides to rows that the expansion owns.
func (x *expansion) overridden(rows []Emitter, link string, overrides Overrides, at decl.Path) []Emitter {
	for _, o := range overrides {
		row, setting := o.target(rows, link)
		if row < 0 {
			x.fail(at.Key(o.Key), "%s", unknownRow(o.Key, rows, link, len(x.problems) < hintedProblems))
			continue
		}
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
	name, _, hasSetting := strings.Cut(key, ".")
	if !hasSetting {
		return `must be an emitter's name, a dot and a setting, as "sparks.tint"`
	}
	message := `the other effect has no emitter called "` + suggest.Clip(name) + `"`
	if !hinted || len(rows) == 0 {
		return message
	}
	return message + "; " + suggest.Hint(name, each(rows, func(e Emitter) string { return suggest.Clip(strings.TrimPrefix(e.Name, link+Separator)) }))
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
		ok = ok && slices.Contains(axisKeys, axis) && (s.Type == reflect.TypeFor[Vector]() || s.Type == reflect.TypeFor[Scale]())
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
	for _, o := range slices.Backward(overrides) {
		if target, setting := o.target(e.Emitters, link); target == row {
			if own := EmitterPath(row).Key(string(setting)); own.Within(path) || path.Within(own) {
				return list.Key(o.Key), true
			}
		}
	}
	return "", false
}
