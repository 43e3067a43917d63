package yamltext

import (
	"strings"

	"gopkg.in/yaml.v3"
)

func (s *splicer) changeSequence(node *yaml.Node, have, want *Value) {
	origins := matchItems(have.Items, want.Items)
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
		s.rearrangeBlock(node, origins, want)
	default:
		s.rearrangeFlow(node, origins, want)
	}
}

// rearrangeBlock moves whole lines, so that each item keeps the comments above and inside it.
func (s *splicer) rearrangeBlock(node *yaml.Node, origins []int, want *Value) {
	dash := s.contentStart(node)
	indent := dash - s.lineStart(dash)
	start := s.lineStart(dash)
	for start > 0 && strings.HasPrefix(strings.TrimSpace(s.text[s.lineStart(start-1):start]), "#") {
		start = s.lineStart(start - 1)
	}

	// Blank lines between items stay where they are.
	items, gaps := make([]string, len(node.Content)), make([]string, len(node.Content))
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
		items[i] = s.text[from:end]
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
		if origin >= 0 {
			text.WriteString(items[origin])
		} else {
			text.WriteString(strings.Repeat(" ", indent) + s.joinLines(indent, want.Items[i].itemLines()))
		}
	}
	s.replace(start, end, text.String())
}

// withInnerComments moves an item's end past the comments below it that are indented beyond its dash.
func (s *splicer) withInnerComments(end, indent int) int {
	for {
		next := s.nextLine(end)
		line := s.text[next:s.lineEnd(next)]
		if content := strings.TrimLeft(line, " "); !strings.HasPrefix(content, "#") || len(line)-len(content) <= indent {
			return end
		}
		end = next + len(line)
	}
}

func (s *splicer) rearrangeFlow(node *yaml.Node, origins []int, want *Value) {
	var text strings.Builder
	for i, origin := range origins {
		if !s.hasRoom(text.Len()) {
			return
		}
		// What follows an item, such as a comment or a line break, stays with it while there is a next.
		if i > 0 {
			gap := s.separator(node)
			if previous := origins[i-1]; previous >= 0 && previous+1 < len(node.Content) {
				gap = s.text[s.end(node.Content[previous]):s.start(node.Content[previous+1])]
			}
			text.WriteString(gap)
		}
		if origin >= 0 {
			text.WriteString(s.text[s.start(node.Content[origin]):s.end(node.Content[origin])])
		} else {
			text.WriteString(want.Items[i].inline(s.asJSON))
		}
	}
	s.replace(s.start(node.Content[0]), s.end(node.Content[len(node.Content)-1]), text.String())
}
