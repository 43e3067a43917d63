package emitters

import "github.com/fxeditor/fxeditor/internal/format/effect"

// A branch is an emitter's place in the list. One that others set off stands under the first of them.
type branch struct {
	// line counts down the list, from 0 for the first emitter.
	line, depth int
	parent      int // -1 at the top
	event       effect.ParticleEvent
}

// A tree is the emitters as the list shows them. Those with one parent are in drawing order.
type tree struct {
	branches []branch // by emitter
	lines    []int    // the emitter on each line
}

func newTree(fx *effect.Effect) tree {
	t, named := tree{branches: make([]branch, len(fx.Emitters))}, map[effect.EmitterName]int{}
	for i := range fx.Emitters {
		t.branches[i].parent, named[effect.EmitterName(fx.Emitters[i].Name)] = -1, i
	}
	for i := range fx.Emitters {
		for _, sub := range fx.Emitters[i].SubEmitters {
			if child, ok := named[sub.Emitter]; ok && t.branches[child].parent < 0 {
				t.branches[child] = branch{parent: i, event: sub.Event}
			}
		}
	}
	children := map[int][]int{}
	for i, b := range t.branches {
		children[b.parent] = append(children[b.parent], i)
	}
	var list func(parent, depth int)
	list = func(parent, depth int) {
		for _, i := range children[parent] {
			t.branches[i].line, t.branches[i].depth, t.lines = len(t.lines), depth, append(t.lines, i)
			list(i, depth+1)
		}
	}
	list(-1, 0)
	return t
}

// dropTarget returns whose place the emitter at index takes when dropped on a line: the nearest
// with the same parent.
func (t tree) dropTarget(index, line int) int {
	target := -1
	for i, b := range t.branches {
		if b.parent == t.branches[index].parent && (target < 0 || b.line <= line) {
			target = i
		}
	}
	return target
}

// lineAfter returns the line below an emitter and all that stand under it.
func (t tree) lineAfter(index int) int {
	line := t.branches[index].line + 1
	for line < len(t.lines) && t.branches[t.lines[line]].depth > t.branches[index].depth {
		line++
	}
	return line
}

// neighbour returns whose place the emitter at index takes to go one way in the drawing order, or -1.
// A child can pass any emitter, so that it can be drawn behind its parent.
func (t tree) neighbour(index, direction int) int {
	for i := index + direction; i >= 0 && i < len(t.branches); i += direction {
		if t.branches[index].parent >= 0 || t.branches[i].parent < 0 {
			return i
		}
	}
	return -1
}
