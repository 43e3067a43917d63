package yamltext

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// changeItems puts a list or an open mapping in order and changes its items. Its key is given if it lies in a
// block mapping.
func (s *splicer) changeItems(key, node *yaml.Node, have, want *Value) {
	origins := want.originsIn(have)
	inPlace := len(have.Items) == len(want.Items)
	for i, origin := range origins {
		inPlace = inPlace && origin == i
	}
	switch {
	case inPlace:
		for i := range origins {
			s.changeItem(node, have, i, want, i)
		}
	case isBlock(node):
		s.rearrangeBlock(node, origins, have, want)
	default:
		s.rearrangeFlow(key, node, origins, have, want)
	}
}

// changeItem makes one item of node say what one of want does.
func (s *splicer) changeItem(node *yaml.Node, have *Value, from int, want *Value, to int) {
	if node.Kind == yaml.SequenceNode {
		s.change(nil, node.Content[from], have.Items[from], want.Items[to])
		return
	}
	if key := node.Content[2*from]; have.Keys[from] != want.Keys[to] {
		s.replace(s.start(key), s.end(key), String(want.Keys[to]).inline(s.asJSON))
	}
	s.change(blockKey(node, 2*from), node.Content[2*from+1], have.Items[from], want.Items[to])
}

type span struct{ from, to int }

// A blockLayout is a dashed list or an indented mapping, taken apart.
type blockLayout struct {
	indent int
	// items are whole lines, with the comments above and inside them. gaps are the blank lines before each.
	items []span
	gaps  []string
}

// blockLayout gives false for a node that starts after another's dash.
func (s *splicer) blockLayout(node *yaml.Node) (layout blockLayout, ok bool) {
	first := s.contentStart(node)
	if !s.startsLine(first) {
		return layout, false
	}
	layout.indent = first - s.lineStart(first)
	end := s.withCommentsAbove(s.lineStart(first))
	for i, item := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			continue
		}
		from := end
		if len(layout.items) > 0 {
			for from = s.nextLine(end); from < len(s.text) && strings.TrimSpace(s.text[from:s.lineEnd(from)]) == ""; {
				from = s.nextLine(from)
			}
		}
		layout.gaps = append(layout.gaps, s.text[end:from])
		end = s.withInnerComments(max(s.lineEnd(s.end(item)), from), layout.indent)
		layout.items = append(layout.items, span{from, end})
	}
	return layout, true
}

// rearrangeBlock moves whole lines, so that each item keeps its comments. Blank lines stay where they are.
func (s *splicer) rearrangeBlock(node *yaml.Node, origins []int, have, want *Value) {
	layout, ok := s.blockLayout(node)
	if !ok {
		s.rewrite(nil, node, want)
		return
	}
	items, gaps := layout.items, layout.gaps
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
			text.WriteString(strings.Repeat(" ", layout.indent) + s.joinLines(layout.indent, want.linesOf(i)))
			continue
		}
		text.WriteString(s.edited(items[origin].from, items[origin].to, func() { s.changeItem(node, have, origin, want, i) }))
	}
	for _, gone := range unused(origins, len(items)) {
		s.drop(items[gone].from, items[gone].to)
	}
	s.replace(items[0].from, items[len(items)-1].to, text.String())
}

// blockEnd gives the end of a block's last line, or of the comments that are indented under its last item.
func (s *splicer) blockEnd(node *yaml.Node) int {
	first := s.contentStart(node)
	return s.withInnerComments(s.lineEnd(s.end(node)), first-s.lineStart(first))
}
