package yamltext

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// yaml.v3 tells only where a node starts. This file finds where it ends. A wrong answer on exotic
// YAML is safe: callers read the spliced text back before they trust it.

const blanks = " \t\r\n"

// start gives the offset of a node, its anchor or tag included.
func (d *Document) start(node *yaml.Node) int {
	if node.Line < 1 || node.Line > len(d.lineStarts) {
		return len(d.text)
	}
	return d.offset(node.Line, node.Column)
}

// contentStart gives the offset of a node past its anchor and tag.
func (d *Document) contentStart(node *yaml.Node) int {
	if isBlock(node) && node.Kind == yaml.MappingNode {
		return d.start(node.Content[0])
	}
	at := d.start(node)
	for at < len(d.text) && (d.text[at] == '&' || d.text[at] == '!') {
		at = d.skipBlank(d.skipUntil(at, blanks))
	}
	return at
}

// end gives the offset just past a node's last character.
func (d *Document) end(node *yaml.Node) int {
	at := d.contentStart(node)
	switch {
	case node.Kind == yaml.AliasNode:
		return min(at+1+len(node.Value), len(d.text))
	case isBlock(node):
		return d.end(node.Content[len(node.Content)-1])
	case node.Kind != yaml.ScalarNode:
		if len(node.Content) > 0 {
			at = d.end(node.Content[len(node.Content)-1])
		}
		for at = d.skipBlank(at); at < len(d.text) && d.text[at] != ']' && d.text[at] != '}'; {
			at = d.skipBlank(at + 1)
		}
		return min(at+1, len(d.text))
	case node.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0:
		return d.quotedEnd(at)
	case node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = d.lineEnd(at)
	}
	// Folding changes only the white space, so follow the words.
	for word := range strings.FieldsSeq(node.Value) {
		found := strings.Index(d.text[at:], word)
		if found < 0 {
			break
		}
		at += found + len(word)
	}
	return at
}

func (d *Document) quotedEnd(at int) int {
	if at >= len(d.text) {
		return at
	}
	quote := d.text[at]
	for at++; at < len(d.text); at++ {
		switch {
		case quote == '"' && d.text[at] == '\\', quote == '\'' && strings.HasPrefix(d.text[at:], "''"):
			at++
		case d.text[at] == quote:
			return at + 1
		}
	}
	return len(d.text)
}

func isBlock(node *yaml.Node) bool {
	return (node.Kind == yaml.MappingNode || node.Kind == yaml.SequenceNode) &&
		node.Style&yaml.FlowStyle == 0 && len(node.Content) > 0
}

func (d *Document) skipUntil(at int, stops string) int {
	if found := strings.IndexAny(d.text[at:], stops); found >= 0 {
		return at + found
	}
	return len(d.text)
}

// skipBlank moves past white space and comments.
func (d *Document) skipBlank(at int) int {
	for at < len(d.text) {
		switch d.text[at] {
		case '#':
			at = d.lineEnd(at)
		case ' ', '\t', '\r', '\n':
			at++
		default:
			return at
		}
	}
	return len(d.text)
}
