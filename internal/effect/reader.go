package effect

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/suggest"
	"github.com/fxeditor/fxeditor/internal/yamltext"
)

const (
	// maxNodes bounds the work that aliases can multiply a small file into.
	maxNodes      = 2_000_000
	maxMergeDepth = 32
	maxProblems   = 200
)

type place struct{ line, column int }

// A reader turns nodes into settings. It notes each problem and carries on, to report all at once.
type reader struct {
	document *yamltext.Document
	problems Problems
	places   map[decl.Path]place
	nodes    int
	// path and setting are those of the value being read.
	path    decl.Path
	setting *decl.Setting
}

func newReader(document *yamltext.Document) *reader {
	return &reader{document: document, places: map[decl.Path]place{}}
}

func (r *reader) fail(node *yaml.Node, format string, args ...any) {
	if len(r.problems) < maxProblems && r.nodes <= maxNodes {
		r.problems = append(r.problems, Problem{
			Line: node.Line, Column: node.Column, Key: string(r.path), Message: fmt.Sprintf(format, args...),
		})
	}
}

// resolve follows an alias. Past the limit it gives an empty node, which ends the reading quickly.
func (r *reader) resolve(node *yaml.Node) *yaml.Node {
	if r.nodes == maxNodes {
		r.fail(node, "the file holds more than %d values once its aliases are expanded", maxNodes)
	}
	if r.nodes++; r.nodes > maxNodes {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	}
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// mapping calls visit for each known key of a mapping, merged ones included, and reports the others.
func (r *reader) mapping(node *yaml.Node, known []string, visit func(key string, value *yaml.Node)) {
	r.mergedMapping(node, known, map[string]bool{}, 0, visit)
}

func (r *reader) mergedMapping(node *yaml.Node, known []string, set map[string]bool, depth int, visit func(string, *yaml.Node)) {
	outer := r.path
	var merged []*yaml.Node
	lines := map[string]int{}
	for i := 0; i < len(node.Content) && r.nodes <= maxNodes; i += 2 {
		key, value := r.resolve(node.Content[i]), r.resolve(node.Content[i+1])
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
			lines[name], set[name] = key.Line, true
		}
	}
	for _, from := range merged {
		switch from = r.resolve(from); {
		case from.Kind != yaml.MappingNode:
			r.fail(from, "<< merges a map, as in <<: *name")
		case depth == maxMergeDepth:
			r.fail(from, "merges (<<) go more than %d deep, or round in a circle", maxMergeDepth)
			r.nodes = maxNodes + 1
		default:
			r.mergedMapping(from, known, set, depth+1, visit)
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
		if yamltext.Fold(word) == typed {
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
		r.fail(key, "%s", decimalComma(mapping.Content[at-1].Value+","+key.Value))
	case bare && strings.Contains(key.Value, ":"):
		r.fail(key, "a colon needs a space after it: %s", strings.Replace(key.Value, ":", ": ", 1))
	case value.Anchor != "" && strings.HasPrefix(key.Value, "x-"):
		// A place for anchors that belong to no setting.
	default:
		r.path = r.path.Key(suggest.Clip(key.Value))
		r.fail(key, "unknown key; %s", suggest.Hint(key.Value, known))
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
	r.mapping(node, known, func(key string, value *yaml.Node) {
		if field := section.Field(key); field != nil {
			r.field(value, field, field.In(into))
		}
	})
}

func (r *reader) field(node *yaml.Node, s *decl.Setting, into reflect.Value) {
	r.setting = s
	switch {
	case yamltext.IsNull(node):
		if node.Value == "" && s.Kind == decl.Value && s.Type.Kind() != reflect.String {
			r.missingValue(node)
		}
	case s.Kind == decl.Value:
		before := len(r.problems)
		if value := r.value(node, s.Type); len(r.problems) == before {
			into.Set(value)
		}
	case s.Kind == decl.List:
		r.list(node, s, into)
	case into.Kind() == reflect.Pointer:
		into.Set(reflect.New(s.Type.Elem()))
		into.Elem().Set(s.DefaultItem())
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
	case float64(len(node.Content)) > s.Max:
		r.fail(node, "%s", tooMany(s, len(node.Content)))
		return
	}
	path := r.path
	for i, item := range node.Content {
		r.path = path.Index(i)
		r.places[r.path] = place{item.Line, item.Column}
		into.Set(reflect.Append(into, s.DefaultItem()))
		r.section(r.resolve(item), s, into.Index(i))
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
	value := r.value(document.Root, s.Type)
	if len(r.problems) > 0 {
		panic(fmt.Sprintf("default of %s: %v", s.Key, r.problems))
	}
	return value
}
