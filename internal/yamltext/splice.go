package yamltext

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/limits"
)

// An edit replaces text[from:to].
type edit struct {
	from, to int
	text     string
}

type splicer struct {
	*Document
	asJSON bool
	edits  []edit
	// written counts the bytes in the edits.
	written int
}

// Splice gives the document, which now says have, changed towards saying want. It gives nil if it
// can get no nearer, or only with text that does not parse. The document gives up its nodes, which
// may fill much of the memory.
//
// One call may not get there. A list is put in order before its items are changed, and a change
// under an anchor reaches the aliases too. So read the result back, and splice again until it fits.
func (d *Document) Splice(have, want *Value) *Document {
	s := d.newSplicer()
	s.change(nil, d.Root, have, want)
	spliced, syntax := s.result()
	// An anchor that goes, or moves below its aliases, strands them. They are written out first.
	if syntax != nil && syntax.anchor != "" {
		d, _ = Parse(d.text) // It has been parsed before.
		s = d.newSplicer()
		s.writeOut(syntax.anchor, nil, d.Root, have)
		spliced, _ = s.result()
	}
	return spliced
}

// Text gives the document as it was typed.
func (d *Document) Text() string { return d.text }

// Weight is about how many values could be parsed in the time that the document takes.
func (d *Document) Weight() int { return d.values + len(d.text)/16 }

func (s *splicer) result() (*Document, *Error) {
	if s.Root = nil; !s.hasRoom(0) {
		return nil, nil
	}
	if text := s.apply(); text != s.text {
		return Parse(text)
	}
	return nil, nil
}

// hasRoom reports whether the edits, with so many more bytes, fit in a file. New lines copy the
// indentation and spacing of old ones, which may be vast. Once it is false it stays so.
func (s *splicer) hasRoom(more int) bool {
	if s.written+more > limits.FileSize {
		s.written = limits.FileSize + 1
	}
	return s.written <= limits.FileSize
}

// joinLines indents each line but the first.
func (s *splicer) joinLines(indent int, lines []string) string {
	if !s.hasRoom(min(indent, limits.FileSize/max(len(lines), 1)+1) * len(lines)) {
		return ""
	}
	return strings.Join(lines, s.newline+strings.Repeat(" ", indent))
}

func (d *Document) newSplicer() *splicer {
	asJSON := !isBlock(d.Root) && len(d.Root.Content) > 0 && d.Root.Content[0].Style == yaml.DoubleQuotedStyle
	return &splicer{Document: d, asJSON: asJSON}
}

func (s *splicer) apply() string {
	slices.SortStableFunc(s.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var result strings.Builder
	done := 0
	for _, e := range s.edits {
		if e.from < done || e.to < e.from {
			continue // The next call takes up an edit that overlaps another.
		}
		result.WriteString(s.text[done:e.from])
		result.WriteString(e.text)
		done = e.to
	}
	return result.String() + s.text[done:]
}

func (s *splicer) replace(from, to int, text string) {
	s.edits, s.written = append(s.edits, edit{from, to, text}), s.written+len(text)
}

// change makes node say want. Its key is given if it lies in a block mapping.
func (s *splicer) change(key, node *yaml.Node, have, want *Value) {
	if !s.hasRoom(0) || have.Equal(want) {
		return
	}
	have, want = have.speltAs(node), want.speltAs(node)
	if len(node.Content) > 0 && node.Kind == have.Kind && node.Kind == want.Kind && len(want.Items) > 0 {
		if node.Kind == yaml.MappingNode && slices.Equal(have.Keys, want.Keys) {
			s.changeMapping(node, have, want)
			return
		}
		if node.Kind == yaml.SequenceNode && typedAlike(node, have) {
			s.changeSequence(node, have, want)
			return
		}
	}
	s.rewrite(key, node, want)
}

// typedAlike reports whether a sequence was typed item for item as have, and not in a short form.
func typedAlike(node *yaml.Node, have *Value) bool {
	return slices.EqualFunc(node.Content, have.Items, func(item *yaml.Node, value *Value) bool {
		return item.Kind == value.Kind || item.Kind == yaml.AliasNode
	})
}

// rewrite replaces the whole of a value.
func (s *splicer) rewrite(key, node *yaml.Node, want *Value) {
	from, to := s.contentStart(node), s.end(node)
	if key == nil {
		s.replace(from, to, want.inline(s.asJSON))
		return
	}
	afterColon := min(s.skipUntil(s.end(key), ":")+1, len(s.text))
	anchor := ""
	if node.Anchor != "" {
		anchor = " &" + node.Anchor
	}
	keyLineEnd := s.lineEnd(afterColon)
	comment := ""
	if IsNull(node) && node.Value == "" {
		from, to = afterColon, afterColon
	}
	if at := strings.Index(s.text[afterColon:keyLineEnd], " #"); at >= 0 && from > keyLineEnd {
		comment = s.text[afterColon+at : keyLineEnd]
	}
	switch lines := want.lines(); {
	case lines != nil:
		s.replace(afterColon, to, anchor+comment)
		s.insertLines(to, key.Column+1, lines)
	case from > keyLineEnd || from == afterColon:
		s.replace(afterColon, to, anchor+" "+want.inline(false)+comment)
	default:
		s.replace(from, to, want.inline(false))
	}
}

// insertLines adds indented lines below the line that holds an offset.
func (s *splicer) insertLines(at, indent int, lines []string) {
	at = s.lineEnd(at)
	s.replace(at, at, s.joinLines(indent, append([]string{""}, lines...)))
}
