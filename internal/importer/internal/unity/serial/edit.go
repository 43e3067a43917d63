package serial

import (
	"slices"
	"strconv"
	"strings"
)

// Copy gives a tree of its own, in which each reference within the file points at rename(ID).
func (n *Node) Copy(rename func(id int64) int64, budget *Budget) (*Node, error) {
	if err := budget.spend(1); err != nil {
		return nil, err
	}
	made := &Node{text: n.text, line: n.line, keys: slices.Clip(n.keys), items: make([]*Node, len(n.items))}
	for i, item := range n.items {
		var err error
		if made.items[i], err = item.Copy(rename, budget); err != nil {
			return nil, err
		}
	}
	if field := made.child("fileID"); field != nil && made.child("guid") == nil {
		if id, err := strconv.ParseInt(field.text, 10, 64); err == nil && id != 0 {
			field.text = strconv.FormatInt(rename(id), 10)
		}
	}
	return made, nil
}

// NewRef gives a reference to an object of the same file.
func NewRef(id int64) *Node {
	return &Node{keys: []string{"fileID"}, items: []*Node{{text: strconv.FormatInt(id, 10)}}}
}

// SizeSuffix ends the path of a list's length.
const SizeSuffix = ".Array.size"

// Set applies an override, whose path is as in "m_Bursts.Array.data[0].time". Keys that are absent are
// added. An item past the end of its list is passed over, as Unity does.
func (n *Node) Set(path string, value *Node, budget *Budget) error {
	path, resizes := strings.CutSuffix(path, SizeSuffix)
	steps := strings.Split(strings.ReplaceAll(path, ".Array.data[", ".["), ".")
	if len(steps) > deepest || value == nil {
		return nil
	}
	for _, step := range steps {
		if n = n.reach(step); n == nil {
			return nil
		}
	}
	if err := budget.spend(len(steps)); err != nil {
		return err
	}
	if resizes {
		return n.resize(value.Int(), budget)
	}
	made, err := value.Copy(sameID, budget)
	if err == nil {
		*n = *made
	}
	return err
}

func sameID(id int64) int64 { return id }

// mostKeys is far beyond any of Unity's own types, and keeps the search for a key short.
const mostKeys = 1000

// reach gives the item at "[i]" or at a key, which it adds if need be.
func (n *Node) reach(step string) *Node {
	if index, ok := strings.CutPrefix(step, "["); ok {
		i, err := strconv.Atoi(strings.TrimSuffix(index, "]"))
		if err != nil || i < 0 || i >= len(n.items) {
			return nil
		}
		return n.items[i]
	}
	if isList := len(n.keys) != len(n.items); isList || len(n.keys) >= mostKeys {
		return nil
	}
	if n.child(step) == nil {
		n.keys = append(n.keys, step)
		n.items = append(n.items, &Node{line: n.line})
	}
	return n.child(step)
}

// resize lengthens a list with copies of its last item, as Unity does.
func (n *Node) resize(size int, budget *Budget) error {
	if n.keys != nil {
		return nil
	}
	n.items = n.items[:min(max(size, 0), len(n.items))]
	for len(n.items) < size {
		last := &Node{line: n.line}
		if len(n.items) > 0 {
			last = n.items[len(n.items)-1]
		}
		item, err := last.Copy(sameID, budget)
		if err != nil {
			return err
		}
		n.items = append(n.items, item)
	}
	return nil
}
