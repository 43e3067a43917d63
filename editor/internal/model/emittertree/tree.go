package emittertree

import "github.com/fxeditor/fxeditor/internal/format/effect"

// A Node is an emitter's place in the tree. A sub-emitter is listed under the first emitter that spawns it.
type Node struct {
	// Line counts down the list from 0, and Depth is the number of ancestors.
	Line, Depth int
	// Parent is an emitter's index, or -1 at the top level.
	Parent int
	// Event is the parent's event that spawns this emitter.
	Event effect.ParticleEvent
}

// A Tree is the emitters as the editor lists them. Siblings are in drawing order.
type Tree struct {
	Nodes []Node // by emitter index
	Order []int  // the emitter index on each line
}

// New returns the tree of an effect's emitters.
func New(fx *effect.Effect) Tree {
	t := Tree{Nodes: make([]Node, len(fx.Emitters))}
	named := map[effect.EmitterName]int{}
	for i := range fx.Emitters {
		t.Nodes[i].Parent = -1
		named[effect.EmitterName(fx.Emitters[i].Name)] = i
	}
	for i := range fx.Emitters {
		for _, sub := range fx.Emitters[i].SubEmitters {
			if child, ok := named[sub.Emitter]; ok && t.Nodes[child].Parent < 0 {
				t.Nodes[child] = Node{Parent: i, Event: sub.Event}
			}
		}
	}
	children := map[int][]int{}
	for i, b := range t.Nodes {
		children[b.Parent] = append(children[b.Parent], i)
	}
	var list func(parent, depth int)
	list = func(parent, depth int) {
		for _, i := range children[parent] {
			t.Nodes[i].Line = len(t.Order)
			t.Nodes[i].Depth = depth
			t.Order = append(t.Order, i)
			list(i, depth+1)
		}
	}
	list(-1, 0)
	return t
}

// DropTarget returns the sibling whose place the emitter at index takes when it is dropped on a line.
func (t Tree) DropTarget(index, line int) int {
	target := -1
	for i, b := range t.Nodes {
		if b.Parent == t.Nodes[index].Parent && (target < 0 || b.Line <= line) {
			target = i
		}
	}
	return target
}

// LineAfter returns the line below an emitter and all its descendants.
func (t Tree) LineAfter(index int) int {
	line := t.Nodes[index].Line + 1
	for line < len(t.Order) && t.Nodes[t.Order[line]].Depth > t.Nodes[index].Depth {
		line++
	}
	return line
}

// Neighbour returns the emitter whose place the one at index takes to move one step in the drawing order, or -1.
// A child can pass any emitter, so that it can be drawn behind its parent.
func (t Tree) Neighbour(index, direction int) int {
	for i := index + direction; i >= 0 && i < len(t.Nodes); i += direction {
		if t.Nodes[index].Parent >= 0 || t.Nodes[i].Parent < 0 {
			return i
		}
	}
	return -1
}
