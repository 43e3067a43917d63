package emittertree

import "github.com/fxeditor/fxeditor/internal/format/effect"

// A Node is a row's place in the tree. A member is listed under its group, and a sub-emitter under the first
// emitter of the same group that spawns it.
type Node struct {
	// Line counts down the list from 0, and is -1 inside a folded group. Depth is the number of ancestors.
	Line, Depth int
	// Parent is the index of the row that it is listed under, or -1 at the top level.
	Parent int
	// Spawner is the index of an emitter that spawns it, or -1, and Event is what it does so on.
	Spawner int
	Event   effect.ParticleEvent
}

// A Tree is the emitters, groups and links as the editor lists them. Siblings are in drawing order.
type Tree struct {
	Nodes []Node // by row index
	Order []int  // the row index on each line

	fx *effect.Effect
}

// New returns the tree of an effect's rows. folded says which groups and links hide their members.
func New(fx *effect.Effect, folded func(index int) bool) Tree {
	t := Tree{Nodes: make([]Node, len(fx.Emitters)), fx: fx}
	graph := fx.Graph()
	children := map[int][]int{}
	for i := range t.Nodes {
		node := Node{Line: -1, Parent: graph.Holder(i), Spawner: -1}
		for n, link := range graph.Parents(i) {
			beside := fx.Emitters[link.Parent].Group == fx.Emitters[i].Group
			if n == 0 || beside {
				node.Spawner, node.Event = link.Parent, link.Event
			}
			if beside {
				node.Parent = link.Parent
				break
			}
		}
		t.Nodes[i] = node
		children[node.Parent] = append(children[node.Parent], i)
	}
	var list func(parent, depth int, shown bool)
	list = func(parent, depth int, shown bool) {
		for _, i := range children[parent] {
			t.Nodes[i].Depth = depth
			if shown {
				t.Nodes[i].Line = len(t.Order)
				t.Order = append(t.Order, i)
			}
			list(i, depth+1, shown && !folded(i))
		}
	}
	list(-1, 0, true)
	return t
}

// LineAfter returns the line below a row and all that is listed under it.
func (t Tree) LineAfter(index int) int {
	line := t.Nodes[index].Line + 1
	for line < len(t.Order) && t.Nodes[t.Order[line]].Depth > t.Nodes[index].Depth {
		line++
	}
	return line
}

// isChild reports whether a row is listed under the emitter that spawns it.
func (t Tree) isChild(index int) bool {
	return t.Nodes[index].Parent >= 0 && t.Nodes[index].Parent == t.Nodes[index].Spawner
}

// Family returns a row and then the sub-emitters that are listed under it, which change groups with it.
func (t Tree) Family(index int) []int {
	family := []int{index}
	for next := 0; next < len(family); next++ {
		for i := range t.Nodes {
			if t.Nodes[i].Parent == family[next] && t.isChild(i) {
				family = append(family, i)
			}
		}
	}
	return family
}

// Neighbour returns the row of its group that the one at index passes to move one step in the drawing order, or -1.
// A child can pass any, so that it can be drawn behind its parent.
func (t Tree) Neighbour(index, direction int) int {
	rows := t.fx.Emitters
	for i := index + direction; i >= 0 && i < len(rows) && !rows[index].Linked; i += direction {
		if rows[i].Group == rows[index].Group && !rows[i].Linked && (t.isChild(index) || !t.isChild(i)) {
			return i
		}
	}
	return -1
}
