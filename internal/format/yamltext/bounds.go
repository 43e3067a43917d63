package yamltext

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

var tooDeep = fmt.Sprintf("lists, maps and merges are nested too deeply; the limit is %d levels", limits.Nesting)

func tooLarge() *Error {
	return &Error{Message: fmt.Sprintf("the file is larger than %d MB, the limit for an effect", limits.FileSize>>20)}
}

// checkText refuses what yaml.v3 would take too long over, or too much room for: it keeps 160 bytes for
// a value or a comment that takes two to type.
//
// Every item of a list or map has a punctuation mark of its own, so counting those bounds the items. Those in
// comments and strings count too, as only a whole parser could tell them apart.
func (d *Document) checkText() *Error {
	marks := 0
	for at := range len(d.text) {
		switch d.text[at] {
		case ',', '[', '{', ':', '?':
			marks++
		case '-':
			if next := at + 1; next == len(d.text) || d.text[next] <= ' ' || lineBreakAt(d.text, next) > 0 {
				marks++
			}
		}
		if marks > limits.Values {
			return d.errorAtOffset(at, fmt.Sprintf("the text has too many values, going by its commas, colons, dashes and brackets; the limit is %d", limits.Values))
		}
	}
	return d.checkLines()
}

func (d *Document) checkLines() *Error {
	comments := 0
	for i, start := range d.lineStarts {
		switch line := strings.TrimLeft(d.text[start:], " \t"); {
		case strings.HasPrefix(line, "#"):
			comments++
			if comments > limits.CommentLines {
				return errorAt(i+1, 1, fmt.Sprintf("too many lines are comments; the limit is %d", limits.CommentLines))
			}
		case strings.HasPrefix(strings.TrimLeft(d.text[start:], byteOrderMark), "%TAG"):
			// Its text would be copied into every value that has the tag.
			return errorAt(i+1, 1, "an effect file has no use for %TAG; remove this line")
		}
	}
	return nil
}

// An expansion measures a document as it is with every alias written out, so that a reader may follow
// aliases freely.
type expansion struct {
	values, bytes int
	anchored      map[*yaml.Node]bool
	// open are the lists and maps that hold the node being measured.
	open []*yaml.Node
}

func (e *expansion) measure(node *yaml.Node) *Error {
	if node.Kind == yaml.AliasNode {
		if slices.Contains(e.open, node.Alias) {
			return errorAt(node.Line, node.Column, "*"+suggest.Clip(node.Value)+" lies within the value that it repeats, and so goes round in a circle")
		}
		fault := e.measure(node.Alias)
		if fault != nil {
			// The outermost alias is the one to take out.
			fault.Line = node.Line
			fault.Column = node.Column
			fault.Key = ""
		}
		return fault
	}
	e.bytes += len(node.Value)
	if node.Anchor != "" {
		e.anchored[node] = true
	}
	switch {
	case len(e.anchored) > limits.Anchors:
		return errorAt(node.Line, node.Column, fmt.Sprintf("the file has too many anchors; the limit is %d", limits.Anchors))
	case e.values > limits.Values:
		return errorAt(node.Line, node.Column, fmt.Sprintf("the file has too many values once its aliases are expanded; the limit is %d", limits.Values))
	case e.bytes > limits.FileSize:
		return errorAt(node.Line, node.Column, fmt.Sprintf("the file is too large once its aliases are expanded; the limit is %d MB", limits.FileSize>>20))
	case node.Kind == yaml.ScalarNode:
		return nil
	case len(e.open) == limits.Nesting:
		return errorAt(node.Line, node.Column, tooDeep)
	}
	e.open = append(e.open, node)
	for i, child := range node.Content {
		if node.Kind == yaml.SequenceNode || i%2 == 1 {
			e.values++
		}
		if fault := e.measure(child); fault != nil {
			fault.Key = joinKey(node, i, fault.Key)
			return fault
		}
	}
	e.open = e.open[:len(e.open)-1]
	return nil
}

// joinKey puts the step from a node to its child before the rest of a path.
func joinKey(node *yaml.Node, child int, rest string) string {
	step := fmt.Sprintf("[%d]", child)
	if node.Kind == yaml.MappingNode {
		step = node.Content[child&^1].Value
	}
	if rest != "" && rest[0] != '[' {
		step += "."
	}
	return suggest.Clip(step + rest)
}
