package yamltext

import (
	"errors"
	"io"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// An Error is a fault in the text. Line and Column count from 1, and are 0 if unknown.
type Error struct {
	Line, Column int
	// Key is the path to the value at fault, if the text could be read that far.
	Key     string
	Message string
	// anchor is set if the fault is an alias to it that comes before it.
	anchor string
}

func errorAt(line, column int, message string) *Error {
	return &Error{Line: line, Column: column, Message: message}
}

func (e *Error) Error() string { return e.Message }

// A Document is YAML text with its nodes. It is for one goroutine.
type Document struct {
	// Root is nil if the text holds nothing.
	Root *yaml.Node

	text       string
	lineStarts []int32
	newline    string
	// columnOffsets has, for each long line that was looked into, the offset of every so many characters.
	columnOffsets map[int][]int
	// values counts the items of lists and maps, with aliases expanded.
	values int
	// comments is nil until commentStarts has been called.
	comments     []int
	lostComments bool
}

// Parse reads one YAML document. It refuses one that is past a limit, as typed or with its aliases
// expanded.
func Parse(text string) (*Document, *Error) {
	if len(text) > limits.FileSize {
		return nil, tooLarge()
	}
	d := &Document{text: text, columnOffsets: map[int][]int{}}
	d.findLines()
	if fault := d.checkText(); fault != nil {
		return nil, fault
	}
	masked := hasJSONEscapes(text)
	if masked {
		text = maskEscapes(text)
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var node yaml.Node
		err := decoder.Decode(&node)
		switch {
		case errors.Is(err, io.EOF):
			return d, nil
		case err != nil:
			return nil, d.explain(err)
		case len(node.Content) == 0 || IsNull(node.Content[0]):
		case d.Root != nil:
			return nil, errorAt(node.Line, 1, "a second document starts here (---); a file holds one effect")
		default:
			d.Root = node.Content[0]
			expanded := expansion{anchored: map[*yaml.Node]bool{}}
			if fault := expanded.measure(d.Root); fault != nil {
				return nil, fault
			}
			d.values = expanded.values
			if masked {
				d.rereadStrings(d.Root)
			}
		}
	}
}

// IsNull reports whether a node is empty, "~" or "null".
func IsNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

// IsMerge reports whether a key is "<<".
func IsMerge(key *yaml.Node) bool { return key.Kind == yaml.ScalarNode && key.Tag == "!!merge" }

// Fold gives the form in which keys and choices are compared: letter case, "-", "_" and spaces
// make no difference.
func Fold(word string) string {
	return strings.ToLower(strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' || r == '\u00a0' {
			return -1
		}
		return r
	}, word))
}
