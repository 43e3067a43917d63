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

// matchItems gives, for each wanted item, the present item that it came from, or -1 if it is new.
func matchItems(have, want []*Value) []int {
	origins := make([]int, len(want))
	for i := range origins {
		origins[i] = -1
	}
	taken := make([]bool, len(have))
	match := func(alike func(from, to int) bool) {
		for to := range want {
			// Starting at its own place finds most items at once.
			for n := 0; n < len(have) && origins[to] < 0; n++ {
				if from := (to + n) % len(have); !taken[from] && alike(from, to) {
					origins[to], taken[from] = from, true
				}
			}
		}
	}
	match(func(from, to int) bool {
		a, b := have[from].get("name"), want[to].get("name")
		return a != nil && b != nil && a.Equal(b)
	})
	match(func(from, to int) bool { return have[from].Identity != "" && have[from].Identity == want[to].Identity })
	match(func(from, to int) bool { return from == to && have[from].Equal(want[to]) })
	match(func(from, to int) bool { return have[from].Kind != yaml.ScalarNode && have[from].Equal(want[to]) })
	match(func(from, to int) bool { return have[from].Kind == want[to].Kind && mostlyAlike(have[from], want[to]) })
	return origins
}

// mostlyAlike tells an item that was edited or renamed from one that took a deleted item's place.
func mostlyAlike(a, b *Value) bool {
	if a.get("name") == nil || len(a.Items) != len(b.Items) {
		return true
	}
	same, different := 0, 0
	for i, item := range a.Items {
		switch {
		case a.Keys[i] == "name" || a.Keys[i] == "seed" || item.Implied:
		case item.Equal(b.Items[i]):
			same++
		default:
			different++
		}
	}
	return same > different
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
		case i > 0 && len(gaps) > 1:
			text.WriteString(gaps[min(i, len(gaps)-1)])
		case i > 0:
			text.WriteString(s.newline)
		}
		if origin >= 0 {
			text.WriteString(items[origin])
		} else {
			text.WriteString(strings.Join(indented(strings.Repeat(" ", indent), want.Items[i].itemLines()), s.newline))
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
