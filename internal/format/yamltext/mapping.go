package yamltext

import (
	"strings"

	"gopkg.in/yaml.v3"
)

const (
	mergeKey = "<<"
	// noKey is the place before the first key.
	noKey = -2
)

// keyPlaces gives the index of each key in a mapping's content, by its folded name.
func keyPlaces(node *yaml.Node) map[string]int {
	place := map[string]int{}
	for i := 0; i < len(node.Content); i += 2 {
		place[Fold(node.Content[i].Value)] = i
	}
	return place
}

// changeMapping adds, removes and changes keys. The mapping's own is given if it lies in a block mapping.
func (s *splicer) changeMapping(key, node *yaml.Node, have, want *Value) {
	if !isBlock(node) && s.hasCommentsBetween(node) {
		if layout, ok := s.flowLayout(key, node); ok {
			s.changeFlowMapping(layout, node, have, want)
			return
		}
	}
	place := keyPlaces(node)
	_, merges := place[mergeKey]
	// A new key goes after the nearest one before it in the declared order.
	after := noKey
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
		case item.Implied && !merges && remaining > 1 && s.removeEntry(node, at, item.open):
			remaining--
		default:
			s.change(blockKey(node, at), node.Content[at+1], have.Items[i], item)
		}
	}
}

// blockKey gives a key of a block mapping, or nil in brackets.
func blockKey(node *yaml.Node, at int) *yaml.Node {
	if isBlock(node) {
		return node.Content[at]
	}
	return nil
}

func (s *splicer) addEntry(node *yaml.Node, after int, name string, item *Value) {
	if !s.hasRoom(0) {
		return
	}
	if after == noKey && isBlock(node) {
		first := node.Content[0]
		at := s.start(first)
		// The comments above the first key are its own, except at the top of the file.
		if node != s.Root && s.startsLine(at) {
			at = s.withCommentsAbove(s.lineStart(at))
			indent := strings.Repeat(" ", first.Column-1)
			s.replace(at, at, indent+s.joinLines(len(indent), item.entryLines(name))+s.newline)
			return
		}
		s.replace(at, at, s.joinLines(first.Column-1, append(item.entryLines(name), "")))
		return
	}
	end := s.end(node.Content[max(after, 0)+1])
	if isBlock(node) {
		indent := node.Content[0].Column - 1
		s.insertLines(s.withInnerComments(s.lineEnd(end), indent), indent, item.entryLines(name))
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

// hasMark reports whether text has a mark right after one of some characters.
func hasMark(text string, mark byte, after string) bool {
	for at := 1; at < len(text); at++ {
		if text[at] == mark && strings.IndexByte(after, text[at-1]) >= 0 {
			return true
		}
	}
	return false
}

// removeEntry takes out a key and its value, unless they have a comment or an anchor. open is set if the value
// is an open mapping.
func (s *splicer) removeEntry(node *yaml.Node, at int, open bool) bool {
	key, value := node.Content[at], node.Content[at+1]
	from, to := s.start(key), s.end(value)
	if line := s.lineStart(from); s.startsLine(from) && s.withCommentsAbove(line) < line && (node != s.Root || at > 0) {
		return false
	}
	switch {
	case at == 0:
		// The next key takes its place, which may be after a dash.
		to = s.start(node.Content[2])
	case isBlock(node):
		// The line goes with the break before it, which leaves the file's ending as it was.
		from, to = s.lineEnd(s.lineStart(s.lineStart(from)-1)), s.lineEnd(to)
	default:
		from = s.end(node.Content[at-1])
	}
	commented := to
	if at > 0 && isBlock(value) && (open || value.Kind == yaml.SequenceNode && value.Content[0].Kind == yaml.MappingNode) {
		// The items of a dashed list or an open mapping take their comments with them.
		commented = s.lineEnd(s.start(key))
		to = s.blockEnd(value)
	}
	if from > min(to, commented) || len(s.commentsIn(from, commented)) > 0 || hasMark(s.text[from:to], '&', blanks+"[{,") {
		return false
	}
	s.drop(commented, to)
	s.replace(from, to, "")
	return true
}
