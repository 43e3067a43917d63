package yamltext

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// SetMoved says that an item which is new to its list was an item of another. Splicing then brings its text along
// or, if the two have other keys, its comments.
func (v *Value) SetMoved(from *Value) { v.moved = from }

// A typedItem is where an item of a list lies in the text.
type typedItem struct {
	node *yaml.Node
	// span has the comments round it too.
	span
	// indent is that of its dash, and entry is set in place of that for a list in brackets.
	indent int
	entry  *flowEntry
}

// A mover takes items from one list to another.
type mover struct {
	*splicer
	// moved has the wanted items, those inside before those that hold them.
	moved []*Value
	// typed has a key for each that they came from.
	typed map[*Value]*typedItem
	// owners has the innermost of those for the offset of each comment.
	owners map[int]*typedItem
}

// carry gives each moved item its text, until the function that it returns is called.
func (s *splicer) carry(have, want *Value) (forget func()) {
	m := mover{splicer: s, typed: map[*Value]*typedItem{}, owners: map[int]*typedItem{}}
	m.gather(want)
	if len(m.moved) > 0 {
		m.locate(nil, s.Root, have)
	}
	for _, item := range m.moved {
		if typed := m.typed[item.moved]; typed != nil {
			m.take(typed, item)
		}
	}
	return func() {
		for _, item := range m.moved {
			item.typedLines, item.comments = nil, nil
		}
	}
}

func (m *mover) gather(want *Value) {
	for _, item := range want.Items {
		m.gather(item)
	}
	if want.moved != nil {
		m.moved = append(m.moved, want)
		m.typed[want.moved] = nil
	}
}

func (m *mover) locate(key, node *yaml.Node, have *Value) {
	switch {
	case node.Kind != have.Kind || len(node.Content) == 0:
	case node.Kind == yaml.MappingNode:
		place := keyPlaces(node)
		for i, item := range have.Items {
			if item.Kind != yaml.SequenceNode {
				continue
			}
			if at, written := place[Fold(have.Keys[i])]; written {
				m.locate(blockKey(node, at), node.Content[at+1], item)
			}
		}
	case typedAlike(node, have):
		for i, typed := range m.typedItems(key, node) {
			if _, wanted := m.typed[have.Items[i]]; wanted {
				m.typed[have.Items[i]] = &typed
				for _, at := range m.commentsIn(typed.from, typed.to) {
					m.owners[at] = &typed
				}
			}
			m.locate(nil, typed.node, have.Items[i])
		}
	}
}

func (s *splicer) typedItems(key, list *yaml.Node) (items []typedItem) {
	if isBlock(list) {
		layout, _ := s.blockLayout(list)
		for i, place := range layout.items {
			items = append(items, typedItem{node: list.Content[i], span: place, indent: layout.indent})
		}
		return items
	}
	layout, ok := s.flowLayout(key, list)
	for i := 0; ok && i < len(layout.entries); i++ {
		e := &layout.entries[i]
		place := span{e.from - len(e.before), e.to}
		if e.beside != "" {
			place.to = s.lineEnd(e.to)
		}
		items = append(items, typedItem{node: list.Content[i], span: place, entry: e})
	}
	return items
}

// take gives an item the text that it had. Its old list counts its comments as dropped, which they are not.
func (m *mover) take(typed *typedItem, item *Value) {
	all := m.commentsIn(typed.from, typed.to)
	for _, at := range all {
		if m.owners[at] == typed {
			item.comments = append(item.comments, m.commentAt(at))
		}
	}
	if !slices.Equal(item.moved.Keys, item.Keys) {
		m.dropped -= len(item.comments)
		item.typedLines = slices.Concat(item.comments, item.itemLines())
		return
	}
	m.dropped -= len(all)
	change := func() { m.change(nil, typed.node, item.moved, item) }
	if typed.entry == nil {
		item.typedLines = outdented(m.edited(typed.from, typed.to, change), typed.indent)
		return
	}
	for _, at := range m.commentsIn(typed.from, typed.entry.from) {
		item.typedLines = append(item.typedLines, m.commentAt(at))
	}
	lines := outdented(m.edited(typed.entry.from, typed.entry.to, change)+typed.entry.beside, typed.node.Column-1)
	item.typedLines = slices.Concat(item.typedLines, []string{"- " + lines[0]}, indented("  ", lines[1:]))
}

// outdented splits text into lines, and takes up to so many spaces from the start of each.
func outdented(text string, spaces int) []string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i, line := range lines {
		lines[i] = line[min(spaces, len(line)-len(strings.TrimLeft(line, " "))):]
	}
	return lines
}

// movedComments lists those of the moved items within a value, for where it has to be written on one line.
func (v *Value) movedComments() []string {
	comments := slices.Clone(v.comments)
	for _, item := range v.Items {
		comments = append(comments, item.movedComments()...)
	}
	return comments
}
