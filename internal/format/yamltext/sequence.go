package yamltext

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// changeSequence puts a list in order and changes its items. Its key is given if it lies in a block mapping.
func (s *splicer) changeSequence(key, node *yaml.Node, have, want *Value) {
	origins := want.originsIn(have)
	inPlace := len(have.Items) == len(want.Items)
	for i, origin := range origins {
		inPlace = inPlace && origin == i
	}
	switch {
	case inPlace:
		for i, item := range node.Content {
			s.change(nil, item, have.Items[i], want.Items[i])
		}
	case isBlock(node):
		s.rearrangeBlock(node, origins, have, want)
	default:
		s.rearrangeFlow(key, node, origins, have, want)
	}
}

// rearrangeBlock moves whole lines, so that each item keeps the comments above and inside it.
func (s *splicer) rearrangeBlock(node *yaml.Node, origins []int, have, want *Value) {
	dash := s.contentStart(node)
	indent := dash - s.lineStart(dash)
	if !s.startsLine(dash) { // It is itself an item of a dashed list.
		s.rewrite(nil, node, want)
		return
	}
	start := s.withCommentsAbove(s.lineStart(dash))

	// Blank lines between items stay where they are.
	type span struct{ from, to int }
	items := make([]span, len(node.Content))
	gaps := make([]string, len(node.Content))
	end := start
	for i, item := range node.Content {
		from := start
		if i > 0 {
			for from = s.nextLine(end); from < len(s.text) && strings.TrimSpace(s.text[from:s.lineEnd(from)]) == ""; {
				from = s.nextLine(from)
			}
		}
		gaps[i] = s.text[end:from]
		end = s.withInnerComments(max(s.lineEnd(s.end(item)), from), indent)
		items[i] = span{from, end}
	}

	var text strings.Builder
	for i, origin := range origins {
		switch {
		case !s.hasRoom(text.Len()):
			return
		case i > 0 && len(gaps) > 1:
			text.WriteString(gaps[min(i, len(gaps)-1)])
		case i > 0:
			text.WriteString(s.newline)
		}
		if origin < 0 {
			text.WriteString(strings.Repeat(" ", indent) + s.joinLines(indent, want.Items[i].itemLines()))
			continue
		}
		text.WriteString(s.edited(items[origin].from, items[origin].to, func() {
			s.change(nil, node.Content[origin], have.Items[origin], want.Items[i])
		}))
	}
	for _, gone := range unused(origins, len(items)) {
		s.drop(items[gone].from, items[gone].to)
	}
	s.replace(start, end, text.String())
}

// blockEnd gives the end of a dashed list's last line, or of the comments that are indented under its last item.
func (s *splicer) blockEnd(node *yaml.Node) int {
	dash := s.contentStart(node)
	return s.withInnerComments(s.lineEnd(s.end(node)), dash-s.lineStart(dash))
}
