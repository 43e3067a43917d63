package yamltext

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// A flowEntry is an item of a list in brackets, or a key and value in braces, with its comments.
type flowEntry struct {
	// from and to are the span of its own text, without a comma.
	from, to int
	// before is the white space and the lines of comments that lead up to it.
	before string
	text   string
	// beside is the comment that ends its last line, with the spaces before that.
	beside string
}

func (e flowEntry) hasCommentAbove() bool { return strings.Contains(e.before, "#") }

func (e flowEntry) commentsAround() int {
	count := min(len(e.beside), 1)
	for line := range strings.FieldsFuncSeq(e.before, isLineBreak) {
		if strings.Contains(line, "#") {
			count++
		}
	}
	return count
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

// A flowLayout is a collection in brackets or braces, taken apart.
type flowLayout struct {
	// from and to are the span after the opening bracket and its comment, up to and with the closing one.
	from, to int
	entries  []flowEntry
	// headComment is set if a comment follows the opening bracket. That belongs to the whole collection.
	headComment   bool
	trailingComma bool
	// tail is what follows the last entry and its comment, with the closing bracket.
	tail string
	// indent is that of an entry which has to start a line.
	indent int
}

// flowLayout takes node apart. Its key is given if it lies in a block mapping.
func (s *splicer) flowLayout(key, node *yaml.Node) (layout flowLayout, ok bool) {
	size := 1
	if node.Kind == yaml.MappingNode {
		size = 2
	}
	layout = flowLayout{from: s.contentStart(node) + 1, to: s.end(node), indent: node.Content[0].Column - 1}
	head, at, _ := s.afterEntry(layout.from, s.start(node.Content[0]))
	if head != "" {
		layout.headComment = true
		layout.from = at
	}
	for i := 0; i < len(node.Content); i += size {
		e := flowEntry{from: s.start(node.Content[i]), to: s.end(node.Content[i+size-1])}
		next := layout.to
		if i+size < len(node.Content) {
			next = s.start(node.Content[i+size])
		}
		if at > e.from || e.from > e.to || e.to >= next {
			return layout, false
		}
		e.before = s.withoutComma(at, e.from)
		e.text = s.text[e.from:e.to]
		e.beside, at, layout.trailingComma = s.afterEntry(e.to, next)
		layout.entries = append(layout.entries, e)
	}
	layout.tail = s.withoutComma(at, layout.to)

	// Where entries have a comment each, that of the last may follow the closing bracket.
	last := &layout.entries[len(layout.entries)-1]
	if key != nil && s.lineOf(last.to) == s.lineOf(layout.to) && s.hasCommentsBetween(node) {
		if beside, end, _ := s.afterEntry(layout.to, len(s.text)); beside != "" {
			last.beside = beside
			layout.to = end
		}
	}
	return layout, true
}

// afterEntry reads the comma and the comment that follow an offset in its line, and tells where they end.
func (s *splicer) afterEntry(at, limit int) (beside string, end int, comma bool) {
	rest := strings.TrimLeft(s.text[at:max(at, limit)], " \t")
	comma = strings.HasPrefix(rest, ",")
	if comma {
		at = limit - len(rest) + 1
		rest = strings.TrimLeft(rest[1:], " \t")
	}
	if !strings.HasPrefix(rest, "#") {
		return "", at, comma
	}
	end = s.lineEnd(at)
	beside = s.text[at:end]
	if beside[0] == '#' {
		beside = " " + beside
	}
	return beside, end, comma
}

// withoutComma gives the text between two entries, with a space for a comma that starts a line.
func (s *splicer) withoutComma(from, to int) string {
	if at := s.skipBlank(from); at < to && s.text[at] == ',' {
		return s.text[from:at] + " " + s.text[at+1:to]
	}
	return s.text[from:to]
}

// hasCommentsBetween reports whether a collection in brackets has comments outside its keys and values.
func (s *splicer) hasCommentsBetween(node *yaml.Node) bool {
	count := len(s.commentsIn(s.contentStart(node), s.end(node)))
	for i := 0; i < len(node.Content) && count > 0; i++ {
		count -= len(s.commentsIn(s.start(node.Content[i]), s.end(node.Content[i])))
	}
	return count > 0
}

// lastLine gives white space and comments from their last line break on.
func lastLine(before string) string {
	at := max(strings.LastIndexAny(before, "\r\n"), 0)
	if at > 0 && before[at-1:at+1] == "\r\n" {
		at--
	}
	return before[at:]
}

// newEntry gives an entry that is spaced like the others.
func (l flowLayout) newEntry(text string) flowEntry {
	before := lastLine(l.entries[min(1, len(l.entries)-1)].before)
	if len(l.entries) == 1 && !strings.ContainsFunc(before, isLineBreak) {
		before = " "
	}
	return flowEntry{from: -1, before: before, text: text}
}

// writeFlow puts the collection together again with these entries.
func (s *splicer) writeFlow(layout flowLayout, entries []flowEntry) {
	var text strings.Builder
	inComment := layout.headComment
	write := func(next string) {
		if inComment && strings.IndexFunc(strings.TrimLeft(next, " \t"), isLineBreak) != 0 {
			next = s.joinLines(layout.indent, []string{"", strings.TrimLeft(next, " \t")})
		}
		text.WriteString(next)
	}
	first := layout.entries[0]
	for i, e := range entries {
		switch {
		case !s.hasRoom(text.Len()):
			return
		case e.hasCommentAbove():
		case i == 0:
			e.before = lastLine(first.before)
		case e.from == first.from:
			e.before = layout.newEntry("").before
		}
		write(e.before + e.text)
		if i < len(entries)-1 || layout.trailingComma {
			text.WriteByte(',')
		}
		text.WriteString(e.beside)
		inComment = e.beside != ""
	}
	if len(entries) == 0 && !inComment && !strings.Contains(layout.tail, "#") {
		layout.tail = strings.TrimLeft(layout.tail, blanks)
	}
	write(layout.tail)
	s.replace(layout.from, layout.to, text.String())
}

// rearrangeFlow moves each item with the comments above it and beside it.
func (s *splicer) rearrangeFlow(key, node *yaml.Node, origins []int, have, want *Value) {
	layout, ok := s.flowLayout(key, node)
	if !ok {
		s.rewrite(key, node, want)
		return
	}
	entries := make([]flowEntry, len(origins))
	size := 0
	for i, origin := range origins {
		if origin < 0 {
			entries[i] = s.addedEntry(layout, want, i)
		} else {
			entries[i] = layout.entries[origin]
			entries[i].text = s.edited(entries[i].from, entries[i].to, func() { s.changeItem(node, have, origin, want, i) })
		}
		size += len(entries[i].text)
		if !s.hasRoom(size) {
			return
		}
	}
	for _, gone := range unused(origins, len(layout.entries)) {
		e := layout.entries[gone]
		s.drop(e.from, e.to)
		s.dropped += e.commentsAround()
	}
	s.writeFlow(layout, entries)
}

// addedEntry writes one of want's items, below the comments of any that have moved.
func (s *splicer) addedEntry(layout flowLayout, want *Value, i int) flowEntry {
	if want.Kind == yaml.MappingNode {
		return layout.newEntry(want.Items[i].inlineEntry(want.Keys[i], s.asJSON))
	}
	e := layout.newEntry(want.Items[i].inline(s.asJSON))
	if comments := want.Items[i].movedComments(); len(comments) > 0 {
		e.before = s.joinLines(layout.indent, slices.Concat([]string{""}, comments, []string{""}))
	}
	return e
}

// changeFlowMapping is changeMapping for a map in braces that has comments among its keys.
func (s *splicer) changeFlowMapping(layout flowLayout, node *yaml.Node, have, want *Value) {
	place := keyPlaces(node)
	_, merges := place[mergeKey]
	// Each entry is followed by the new ones that come after it in the declared order.
	slots := make([][]flowEntry, len(layout.entries))
	for i, e := range layout.entries {
		slots[i] = []flowEntry{e}
	}
	after := 0
	remaining := len(slots)
	reshaped := false
	for i, name := range want.Keys {
		at, written := place[Fold(name)]
		item := want.Items[i]
		if written {
			after = at / 2
		}
		switch e := layout.entries[after]; {
		case have.Items[i].Equal(item):
		case !written:
			slots[after] = append(slots[after], layout.newEntry(item.inlineEntry(name, s.asJSON)))
			reshaped = true
		case item.Implied && !merges && remaining > 1 && e.commentsAround() == 0 && !strings.ContainsAny(e.text, "#&"):
			slots[after] = slots[after][1:]
			remaining--
			reshaped = true
		default:
			slots[after][0].text = s.edited(e.from, e.to, func() { s.change(nil, node.Content[at+1], have.Items[i], item) })
		}
	}
	if reshaped {
		s.writeFlow(layout, slices.Concat(slots...))
		return
	}
	for _, slot := range slots {
		s.replace(slot[0].from, slot[0].to, slot[0].text)
	}
}
