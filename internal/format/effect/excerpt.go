package effect

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const parametersKey = "parameters"

// Excerpt gives the YAML of one setting or list item, such as "emitters[0].size", or "" if there is
// none. Any parameters are listed beside it, so that it can be read into an effect that lacks them.
func (e *Effect) Excerpt(path string, parameters []Parameter) string {
	s, value, ok := decl.Find(e, decl.Path(path))
	if !ok || path == "" {
		return ""
	}
	text := writeSetting(s, value)
	if len(parameters) > 0 || !text.IsString && text.Text == "null" {
		text = yamltext.Map().Add(s.Key, text, false).
			Add(parametersKey, writeSetting(declaration.Field(parametersKey), reflect.ValueOf(parameters)), len(parameters) == 0)
		text.Block = true
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// bareColor would be a comment to YAML, but is what other programs put on the clipboard.
var bareColor = regexp.MustCompile(`^#[[:xdigit:]]{3,8}$`)

// WithExcerpt gives a copy of the effect whose setting at path is what text says, and the parameters
// that text lists beside it. The text may name the setting's key or not, and one item may stand for a
// list. The copy is not validated. The error is always [Problems].
func (e *Effect) WithExcerpt(path, text string) (*Effect, []Parameter, error) {
	return e.WithLinkedExcerpt(path, text, nil)
}

// WithLinkedExcerpt is WithExcerpt for text that may hold links. They are not expanded.
func (e *Effect) WithLinkedExcerpt(path, text string, load Loader) (*Effect, []Parameter, error) {
	s, old, ok := decl.Find(e, decl.Path(path))
	switch {
	case !ok || path == "" || old.Type() != s.Type:
		return nil, nil, Problems{{Key: path, Message: "the effect has no such setting"}}
	case bareColor.MatchString(strings.TrimSpace(text)):
		text = fmt.Sprintf("%q", strings.TrimSpace(text))
	}
	document, syntax := yamltext.Parse(text)
	if syntax != nil {
		return nil, nil, syntaxProblem("", syntax)
	}
	root := document.Root
	if root == nil {
		return nil, nil, Problems{{Message: "there is no text"}}
	}

	node := root
	parameters := []Parameter(nil)
	if keyed := valueAt(root, s.Key); keyed != nil {
		node = keyed
	}
	if listed := valueAt(root, parametersKey); listed != nil && listed != node {
		value, problems := readExcerpt(document, listed, declaration.Field(parametersKey), nil)
		if len(problems) > 0 {
			return nil, nil, problems
		}
		parameters = value.Interface().([]Parameter)
	}
	value, problems := readExcerpt(document, node, s, load)
	if len(problems) > 0 && node == root && root.Kind == yaml.MappingNode && len(root.Content) == 2+2*min(len(parameters), 1) {
		// It may be under the key of another setting of its kind.
		if other, wrong := readExcerpt(document, root.Content[1], s, nil); len(wrong) == 0 && s.Kind == decl.Value {
			value = other
			problems = nil
		}
	}
	if len(problems) > 0 {
		return nil, nil, problems
	}
	return decl.WithValue(e, decl.Path(path), value), parameters, nil
}

func readExcerpt(document *yamltext.Document, node *yaml.Node, s *decl.Setting, load Loader) (reflect.Value, Problems) {
	r := newReader(document)
	r.load = load
	value := reflect.New(s.Type).Elem()
	node = resolve(node)
	if s.Kind == decl.List && node.Kind == yaml.MappingNode {
		node = &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{node}}
	}
	value.Set(s.Default())
	r.path = decl.Path(s.Key)
	r.field(node, s, value)
	return value, r.problems.capped()
}

// valueAt gives what a mapping has under a key, or nil.
func valueAt(node *yaml.Node, key string) *yaml.Node {
	key = yamltext.Fold(key)
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if typed := node.Content[i].Value; len(typed) >= len(key) && yamltext.Fold(typed) == key {
			return node.Content[i+1]
		}
	}
	return nil
}
