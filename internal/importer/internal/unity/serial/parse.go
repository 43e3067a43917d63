package serial

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// An Object is one document of a file.
type Object struct {
	ID int64
	// Type is its class's name, such as "ParticleSystem".
	Type string
	// Stripped is set for a stand-in for an object of a nested prefab.
	Stripped bool
	Fields   *Node
}

// A SyntaxError says where a file cannot be read.
type SyntaxError struct {
	Line    int
	Message string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// ErrTooManyValues is the refusal of files that are over the limit.
var ErrTooManyValues = fmt.Errorf("the prefab, with all that it refers to, has more than %d values, the most that is imported", limits.UnityValues)

// A Budget counts the values that have been made for one effect.
type Budget struct{ values int }

func (b *Budget) spend(values int) error {
	if b.values += values; b.values > limits.UnityValues {
		return ErrTooManyValues
	}
	return nil
}

var (
	header    = regexp.MustCompile(`^--- !u!-?\d+ &(-?\d+)( stripped)?\s*\n(\w+):`)
	yamlFault = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	// commonField finds what is wanted of an object whose other fields are not read.
	commonField = regexp.MustCompile(`(?m)^  (m_GameObject|m_Enabled|m_CorrespondingSourceObject|m_PrefabInstance): (\{[^{}]*\}|\d+) *$`)
)

const separator = "\n--- "

// Parse reads a file with "\n" between its lines. Only objects of the types that whole accepts have all their
// fields: scripts write text that is not always YAML, and that must not spoil the rest.
func Parse(text []byte, whole func(typeName string) bool, budget *Budget) ([]*Object, error) {
	var objects []*Object
	line := 1
	for len(text) > 0 {
		end := bytes.Index(text, []byte(separator)) + 1
		if end == 0 {
			end = len(text)
		}
		document := text[:end]
		if bytes.HasPrefix(document, []byte(separator[1:])) {
			object, err := parseObject(document, line, whole, budget)
			if err != nil {
				return nil, err
			}
			objects = append(objects, object)
		}
		line += bytes.Count(document, []byte("\n"))
		text = text[end:]
	}
	return objects, nil
}

func parseObject(document []byte, line int, whole func(string) bool, budget *Budget) (*Object, error) {
	for _, mark := range []string{"\n<<<<<<< ", "\n>>>>>>> "} {
		if before, _, found := bytes.Cut(document, []byte(mark)); found {
			return nil, &SyntaxError{line + 1 + bytes.Count(before, []byte("\n")), "this is the mark of a merge conflict; resolve it first"}
		}
	}
	found := header.FindSubmatch(document)
	if found == nil {
		return nil, &SyntaxError{line, `an object must start with "--- !u!CLASS &ID", and its type on the next line`}
	}
	id, err := strconv.ParseInt(string(found[1]), 10, 64)
	if err != nil {
		return nil, &SyntaxError{line, "the object's ID does not fit in 64 bits"}
	}
	object := &Object{ID: id, Type: string(found[3]), Stripped: len(found[2]) > 0}
	body := document[len(found[0]):]
	if !whole(object.Type) {
		body = bytes.Join(commonField.FindAll(body, -1), []byte("\n"))
	}
	object.Fields, err = ParseMap(body, line+1, budget)
	return object, err
}

// ParseMap reads plain YAML that starts on a line of its file, such as a .meta.
func ParseMap(text []byte, line int, budget *Budget) (*Node, error) {
	// Punctuation bounds the count of values before any is made.
	count := 1
	for _, mark := range []string{":", ",", "- ", "-\n", "[", "?"} {
		count += bytes.Count(text, []byte(mark))
	}
	if err := budget.spend(count); err != nil {
		return nil, err
	}
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return nil, syntaxError(err, line)
	}
	if len(root.Content) == 0 {
		return &Node{line: line}, nil
	}
	return nodeOf(root.Content[0], line-1, 0)
}

func syntaxError(err error, line int) error {
	message := err.Error()
	if found := yamlFault.FindStringSubmatch(message); found != nil {
		within, _ := strconv.Atoi(found[1]) // With no line, the object's own is named.
		line += max(within-1, 0)
		message = strings.TrimPrefix(message, found[0])
	}
	return &SyntaxError{line, "this is not the YAML that Unity writes: " + message}
}

// deepest is far beyond any of Unity's own types.
const deepest = 32

func nodeOf(from *yaml.Node, linesBefore, depth int) (*Node, error) {
	n := &Node{line: linesBefore + from.Line}
	if depth > deepest {
		return nil, &SyntaxError{n.line, "values are nested more deeply than any that Unity writes"}
	}
	if from.Kind == yaml.ScalarNode {
		n.text = from.Value
	}
	for i, part := range from.Content {
		if from.Kind == yaml.MappingNode && i%2 == 0 {
			n.keys = append(n.keys, part.Value)
			continue
		}
		item, err := nodeOf(part, linesBefore, depth+1)
		if err != nil {
			return nil, err
		}
		n.items = append(n.items, item)
	}
	return n, nil
}
