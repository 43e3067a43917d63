package yamltext

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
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
}

// Splice gives the document's text, which now says have, changed towards saying want.
//
// One call may not get there. A list is put in order before its items are changed, and a change
// under an anchor reaches the aliases too. So read the result back, and splice again until it fits.
func (d *Document) Splice(have, want *Value) string {
	s := splicer{Document: d}
	s.asJSON = !isBlock(d.Root) && len(d.Root.Content) > 0 && d.Root.Content[0].Style == yaml.DoubleQuotedStyle
	s.change(nil, d.Root, have, want)

	slices.SortStableFunc(s.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var result strings.Builder
	done := 0
	for _, e := range s.edits {
		if e.from < done || e.to < e.from {
			continue // The next call takes up an edit that overlaps another.
		}
		result.WriteString(d.text[done:e.from])
		result.WriteString(e.text)
		done = e.to
	}
	return result.String() + d.text[done:]
}

func (s *splicer) replace(from, to int, text string) { s.edits = append(s.edits, edit{from, to, text}) }

// change makes node say want. Its key is given if it lies in a block mapping.
func (s *splicer) change(key, node *yaml.Node, have, want *Value) {
	if have.Equal(want) {
		return
	}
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
	s.replace(at, at, s.newline+strings.Join(indented(strings.Repeat(" ", indent), lines), s.newline))
}

func (s *splicer) changeMapping(node *yaml.Node, have, want *Value) {
	place := map[string]int{}
	merges := false
	for i := 0; i < len(node.Content); i += 2 {
		place[Fold(node.Content[i].Value)] = i
		merges = merges || IsMerge(node.Content[i])
	}
	// A new key goes after the nearest one before it in the declared order.
	after := 0
	remaining := len(node.Content) / 2
	for i, name := range want.Keys {
		at, written := place[Fold(name)]
		item := want.Items[i]
		if written {
			after = at
		}
		if have.Items[i].Equal(item) {
			continue
		}
		switch {
		case !written:
			s.addEntry(node, after, name, item)
		case item.Implied && !merges && remaining > 1 && s.removeEntry(node, at):
			remaining--
		case isBlock(node):
			s.change(node.Content[at], node.Content[at+1], have.Items[i], item)
		default:
			s.change(nil, node.Content[at+1], have.Items[i], item)
		}
	}
}

func (s *splicer) addEntry(node *yaml.Node, after int, name string, item *Value) {
	end := s.end(node.Content[after+1])
	if isBlock(node) {
		s.insertLines(end, node.Content[0].Column-1, item.entryLines(name))
		return
	}
	s.replace(end, end, s.separator(node)+item.inlineEntry(name, s.asJSON))
}

// separator gives what stands between the items of a collection in brackets.
func (s *splicer) separator(node *yaml.Node) string {
	if first := node.Content[0]; first.Line > node.Line {
		at := s.start(first)
		return "," + s.newline + s.text[s.lineStart(at):at]
	}
	return ", "
}

// removeEntry takes out a key and its value, unless a comment or an anchor would go with them.
func (s *splicer) removeEntry(node *yaml.Node, at int) bool {
	key, value := node.Content[at], node.Content[at+1]
	from, to := s.start(key), s.end(value)
	switch {
	case isBlock(node):
		start := s.lineStart(from)
		if strings.TrimSpace(s.text[start:from]) != "" || strings.TrimSpace(s.text[to:s.lineEnd(to)]) != "" || start == 0 {
			return false
		}
		// The line goes with the break before it, which leaves the file's ending as it was.
		from, to = s.lineEnd(s.lineStart(start-1)), s.lineEnd(to)
	case at > 0:
		from = s.end(node.Content[at-1])
	default:
		to = s.start(node.Content[2])
	}
	if text := s.text[from:to]; strings.Contains(text, " #") || strings.Contains(text, "&") {
		return false
	}
	s.replace(from, to, "")
	return true
}
