package yamltext

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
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
	// dropped counts the comments that go with deleted items.
	dropped int
}

// Splice gives the document, which now says have, changed towards saying want. It gives nil if it
// can get no nearer, or only with text that does not parse. It frees this document's nodes, which
// may take much memory.
//
// One call may not get there. A change under an anchor reaches the aliases too, so read the result back,
// and splice again until it fits.
func (d *Document) Splice(have, want *Value) *Document {
	lostBefore := d.lostComments
	s := d.newSplicer()
	defer s.carry(have, want)()
	s.change(nil, d.Root, have, want)
	spliced, syntax := s.result()
	// An anchor that goes, or moves below its aliases, leaves them dangling. They are written out first.
	if syntax != nil && syntax.anchor != "" {
		d, _ = Parse(d.text) // It has been parsed before.
		s = d.newSplicer()
		s.writeOut(syntax.anchor, nil, d.Root, have)
		spliced, _ = s.result()
	}
	if spliced != nil {
		spliced.lostComments = lostBefore || len(spliced.commentStarts()) < len(s.commentStarts())-s.dropped
	}
	return spliced
}

// Text gives the document as it was typed.
func (d *Document) Text() string { return d.text }

// Weight is about how many values could be parsed in the time that the document takes.
func (d *Document) Weight() int { return d.values + len(d.text)/16 }

func (s *splicer) result() (*Document, *Error) {
	s.Root = nil
	if !s.hasRoom(0) {
		return nil, nil
	}
	if text := s.apply(0, len(s.text)); text != s.text {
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
	var text strings.Builder
	for i, line := range lines {
		if i > 0 {
			text.WriteString(s.newline)
		}
		// An empty last line leads up to other text.
		if i > 0 && (line != "" || i == len(lines)-1) {
			text.WriteString(strings.Repeat(" ", indent))
		}
		text.WriteString(line)
	}
	return text.String()
}

func (d *Document) newSplicer() *splicer {
	asJSON := !isBlock(d.Root) && len(d.Root.Content) > 0 && d.Root.Content[0].Style == yaml.DoubleQuotedStyle
	d.commentStarts() // They are found from the nodes, which a splice frees.
	return &splicer{Document: d, asJSON: asJSON}
}

// apply gives a span of the text with the edits made.
func (s *splicer) apply(from, to int) string {
	slices.SortStableFunc(s.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var result strings.Builder
	done := from
	for _, e := range s.edits {
		if e.from < done || e.to < e.from || e.to > to {
			continue // The next call takes up an edit that overlaps another.
		}
		result.WriteString(s.text[done:e.from])
		result.WriteString(e.text)
		done = e.to
	}
	return result.String() + s.text[done:to]
}

// edited gives a span of the text with the edits that change makes in it, for the caller to put
// elsewhere. So one splice can move an item and change it too.
func (s *splicer) edited(from, to int, change func()) string {
	outerEdits := s.edits
	outerWritten := s.written
	s.edits = nil
	change()
	text := s.apply(from, to)
	s.edits = outerEdits
	if s.hasRoom(0) {
		s.written = outerWritten
	}
	return text
}

func (s *splicer) replace(from, to int, text string) {
	s.edits = append(s.edits, edit{from, to, text})
	s.written = s.written + len(text)
}

// change makes node say want. Its key is given if it lies in a block mapping.
func (s *splicer) change(key, node *yaml.Node, have, want *Value) {
	if !s.hasRoom(0) || have.Equal(want) {
		return
	}
	have, want = have.speltAs(node), want.speltAs(node)
	switch {
	case len(node.Content) == 0 || node.Kind != have.Kind || node.Kind != want.Kind:
		s.rewrite(key, node, want)
	case (node.Kind == yaml.SequenceNode || have.open && want.open) && typedAlike(node, have) && (len(want.Items) > 0 || !isBlock(node)):
		s.changeItems(key, node, have, want)
	case node.Kind == yaml.MappingNode && slices.Equal(have.Keys, want.Keys):
		s.changeMapping(key, node, have, want)
	default:
		s.rewrite(key, node, want)
	}
}

// typedAlike reports whether a collection was typed item for item as have, and not in a short form or with merges.
func typedAlike(node *yaml.Node, have *Value) bool {
	if node.Kind == yaml.MappingNode {
		keys := slices.Collect(slices.Chunk(node.Content, 2))
		return slices.EqualFunc(keys, have.Keys, func(entry []*yaml.Node, key string) bool { return entry[0].Value == key })
	}
	return slices.EqualFunc(node.Content, have.Items, func(item *yaml.Node, value *Value) bool {
		return item.Kind == value.Kind || item.Kind == yaml.AliasNode
	})
}

// rewrite replaces the whole of a value. The comments within it move above it, unless they belong to
// the items of a list or an open mapping that is emptied.
func (s *splicer) rewrite(key, node *yaml.Node, want *Value) {
	from, to := s.contentStart(node), s.end(node)
	if key == nil {
		s.keepComments(from, to, node, want.movedComments()...)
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
	inner := from
	if from > keyLineEnd {
		inner = keyLineEnd
		if found := s.commentsIn(afterColon, keyLineEnd); len(found) > 0 {
			comment = s.text[found[0]-1 : keyLineEnd]
		}
	}
	if isBlock(node) && node.Kind == want.Kind && (node.Kind == yaml.SequenceNode || want.open) && len(want.Items) == 0 {
		to = s.blockEnd(node)
		s.drop(inner, to)
	} else {
		if from > keyLineEnd {
			to = s.lineEnd(to)
		}
		s.keepComments(inner, to, key)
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
