package yamltext

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

// An Error is a fault in the text. Line and Column count from 1, and are 0 if unknown.
type Error struct {
	Line, Column int
	Message      string
	// anchor is set if the fault is an alias to it that comes before it.
	anchor string
}

func errorAt(line, column int, message string) *Error {
	return &Error{Line: line, Column: column, Message: message}
}

func (e *Error) Error() string { return e.Message }

// A Document is YAML text with its nodes.
type Document struct {
	// Root is nil if the text holds nothing.
	Root *yaml.Node

	text       string
	lineStarts []int
	newline    string
}

var lineBreak = regexp.MustCompile("\r\n|[\r\n\u0085\u2028\u2029]")

// Parse reads one YAML document.
func Parse(text string) (*Document, *Error) {
	d := &Document{text: text, lineStarts: []int{0}, newline: "\n"}
	for i, at := range lineBreak.FindAllStringIndex(text, -1) {
		d.lineStarts = append(d.lineStarts, at[1])
		if i == 0 && text[at[0]] == '\r' {
			d.newline = text[at[0]:at[1]]
		}
	}
	blotted := hasJSONEscapes(text)
	if blotted {
		text = blotEscapes(text)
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
			if blotted {
				d.rereadStrings(d.Root)
			}
		}
	}
}

// Line gives a line of the text, counting from 1, without its ending.
func (d *Document) Line(number int) string {
	if number < 1 || number > len(d.lineStarts) {
		return ""
	}
	start := d.lineStarts[number-1]
	return d.text[start:d.lineEnd(start)]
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
