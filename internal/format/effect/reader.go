package effect

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

type place struct{ line, column int }

// A reader turns nodes into settings. It notes each problem and carries on, to report all at once.
type reader struct {
	document *yamltext.Document
	problems Problems
	places   map[decl.Path]place
	tally    tally
	load     Loader
	// merges is set while values are read over another file's, and not over the defaults.
	merges bool
	// path and setting are those of the value being read.
	path    decl.Path
	setting *decl.Setting
	// open lists the sections round that value, outermost first.
	open []openSection
	// row is the one being read.
	row openRow
}

func newReader(document *yamltext.Document) *reader {
	return &reader{document: document, places: map[decl.Path]place{}}
}

func (r *reader) fail(node *yaml.Node, format string, args ...any) {
	if !r.problems.full() {
		r.problems = append(r.problems, Problem{
			Line: node.Line, Column: node.Column, Key: string(r.path), Message: fmt.Sprintf(format, args...),
		})
	}
}

// stopped reports whether there is no use in reading on.
func (r *reader) stopped() bool { return r.problems.full() || r.tally.over }

// count adds to one of the whole effect's totals, and reports whether that is still within its limit.
func (r *reader) count(node *yaml.Node, of total, more int) bool {
	if message := r.tally.add(of, more); message != "" {
		r.fail(node, "%s", message)
	}
	return !r.stopped()
}

// fits reports whether a list is within its own limit, and the whole effect still within a total.
func (r *reader) fits(list *yaml.Node, items string, limit int, of total) bool {
	if len(list.Content) > limit {
		r.fail(list, "%s", tooMany(items, len(list.Content), limit))
		return false
	}
	return r.count(list, of, len(list.Content))
}

// resolve follows an alias. The document has been measured, so following all of them is quick.
func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// mapping calls visit for each known key of a mapping, merged ones included, and reports the others.
func (r *reader) mapping(node *yaml.Node, known []string, visit func(key string, value *yaml.Node)) {
	r.mergedMapping(node, known, map[string]bool{}, visit)
}

func (r *reader) mergedMapping(node *yaml.Node, known []string, set map[string]bool, visit func(string, *yaml.Node)) {
	outer := r.path
	var merged []*yaml.Node
	lines := map[string]int{}
	for i := 0; i < len(node.Content) && !r.stopped(); i += 2 {
		key, value := resolve(node.Content[i]), resolve(node.Content[i+1])
		if yamltext.IsMerge(key) {
			if value.Kind == yaml.SequenceNode {
				merged = append(merged, value.Content...)
			} else {
				merged = append(merged, value)
			}
			continue
		}
		name, isKnown := findWord(known, key.Value)
		switch {
		case !isKnown:
			r.unknownKey(node, i, known)
		case lines[name] > 0:
			r.path = outer.Key(name)
			r.fail(key, "duplicate key: it is already set on line %d; keep one of the two", lines[name])
		case !set[name]:
			r.path = outer.Key(name)
			r.places[r.path] = placeOf(key, node.Content[i+1])
			visit(name, value)
		}
		r.path = outer
		if isKnown {
			lines[name] = key.Line
			set[name] = true
		}
	}
	for _, from := range merged {
		from = resolve(from)
		if from.Kind == yaml.MappingNode {
			r.mergedMapping(from, known, set, visit)
		} else {
			r.fail(from, "<< merges a map, as in <<: *name")
		}
	}
}

// placeOf points at a value if it shares its key's line, and at the key otherwise.
func placeOf(key, value *yaml.Node) place {
	if value.Line == key.Line {
		return place{value.Line, value.Column}
	}
	return place{key.Line, key.Column}
}

func findWord(words []string, typed string) (string, bool) {
	if slices.Contains(words, typed) {
		return typed, true
	}
	typed = yamltext.Fold(typed)
	for _, word := range words {
		// Fold is slow, so it is avoided where it can be: known words hold no punctuation but dashes.
		if len(word) == len(typed) && strings.EqualFold(word, typed) || strings.Contains(word, "-") && yamltext.Fold(word) == typed {
			return word, true
		}
	}
	return "", false
}

func (r *reader) unknownKey(mapping *yaml.Node, at int, known []string) {
	key, value := mapping.Content[at], mapping.Content[at+1]
	bare := yamltext.IsNull(value)
	switch {
	case bare && at > 0 && key.Value != "" && strings.Trim(key.Value, "0123456789") == "":
		r.fail(key, "%s", decimalComma(suggest.Clip(mapping.Content[at-1].Value+","+key.Value)))
	case bare && strings.Contains(key.Value, ":"):
		r.fail(key, "a colon needs a space after it: %s", strings.Replace(suggest.Clip(key.Value), ":", ": ", 1))
	case value.Anchor != "" && strings.HasPrefix(key.Value, "x-"):
		// An "x-" key holds shared anchors, and is no setting.
	default:
		place := cmp.Or(r.rightRow(key.Value), r.row.nested(r.rightPlace(key.Value, known)))
		if r.inRow() && r.row.kind == KindEmitter {
			known = append(slices.Clip(known), emittersKey, effectKey) // It may be meant for a group or link.
		}
		r.path = r.path.Key(suggest.Clip(key.Value))
		if place != "" {
			r.fail(key, "unknown key here; it belongs %s", place)
		} else {
			r.fail(key, "unknown key; %s", suggest.Hint(key.Value, known))
		}
	}
}

// section reads a mapping into a struct of settings that already holds its defaults.
func (r *reader) section(node *yaml.Node, section *decl.Setting, into reflect.Value, extra ...string) {
	if node.Kind != yaml.MappingNode {
		r.fail(node, "must be a map of settings, as {%s: …}, not %s", section.Fields[0].Key, describe(node))
		return
	}
	known := slices.Clone(extra)
	for _, field := range section.Fields {
		known = append(known, field.Key)
	}
	r.open = append(r.open, openSection{section, r.path})
	r.mapping(node, known, func(key string, value *yaml.Node) {
		field := section.Field(key)
		if key == parametersKey && r.merges && !yamltext.IsNull(value) {
			r.inheritedParameters(value, field, into.Addr().Interface().(*Effect))
		} else if field != nil {
			r.field(value, field, field.In(into))
		}
	})
	r.open = r.open[:len(r.open)-1]
}

func (r *reader) field(node *yaml.Node, s *decl.Setting, into reflect.Value) {
	r.setting = s
	switch {
	case yamltext.IsNull(node):
		if node.Value == "" && s.Kind == decl.Value && s.Type.Kind() != reflect.String {
			r.missingValue(node)
		} else if r.merges && node.Value != "" && s.Key != emittersKey && s.Key != parametersKey {
			into.Set(s.Default())
		}
	case s.Type == reflect.TypeFor[[]Emitter]():
		r.rows(node, "", emittersKey, into.Addr().Interface().(*[]Emitter))
	case s.Kind == decl.Value:
		before := len(r.problems)
		if value := codecOf(s).read(r, node); len(r.problems) == before {
			into.Set(value)
		}
	case s.Kind == decl.List:
		r.list(node, s, into)
	case into.Kind() == reflect.Pointer:
		content := s.DefaultItem()
		if !into.IsNil() {
			content = into.Elem()
		}
		into.Set(reflect.New(s.Type.Elem()))
		into.Elem().Set(content)
		r.section(node, s, into.Elem())
	default:
		r.section(node, s, into)
	}
}

func (r *reader) missingValue(node *yaml.Node) {
	if color := r.document.CommentedColor(node.Line); color != "" {
		r.fail(node, "%s", yamltext.UnquotedColor(color))
		return
	}
	r.fail(node, "has no value; give it one, or remove the key")
}

func (r *reader) list(node *yaml.Node, s *decl.Setting, into reflect.Value) {
	switch {
	case node.Kind != yaml.SequenceNode:
		r.fail(node, "must be a list, with a dash before each item, not %s", describe(node))
		return
	case !r.fits(node, "items", int(s.Max), totalOfList(r.path)):
		return
	}
	path := r.path
	into.SetZero()
	for i, item := range node.Content {
		r.path = path.Index(i)
		r.places[r.path] = place{item.Line, item.Column}
		into.Set(reflect.Append(into, s.DefaultItem()))
		r.section(resolve(item), s, into.Index(i))
	}
	r.path = path
}

// describe says what was typed, for a message about what should have been.
func describe(node *yaml.Node) string {
	switch {
	case node.Kind == yaml.MappingNode:
		return "a map"
	case node.Kind == yaml.SequenceNode:
		return fmt.Sprintf("a list of %d", len(node.Content))
	case node.Value == "":
		return "nothing"
	}
	return fmt.Sprintf("%q", suggest.Clip(node.Value))
}

func parseDefault(s *decl.Setting, text string) reflect.Value {
	document, syntax := yamltext.Parse(text)
	if syntax != nil {
		panic(fmt.Sprintf("default of %s: %v", s.Key, syntax))
	}
	r := newReader(document)
	r.setting = s
	value := codecOf(s).read(r, document.Root)
	if len(r.problems) > 0 {
		panic(fmt.Sprintf("default of %s: %v", s.Key, r.problems))
	}
	return value
}
