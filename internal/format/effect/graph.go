package effect

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A Graph says which emitters set off which. Emitters go by their index in the effect. It is immutable.
type Graph struct {
	parents, children [][]Link
	order             []int
}

// A Link is one sub-emitter: an edge of the Graph.
type Link struct {
	*SubEmitter
	Parent, Child int
	// Index is its place among the parent's SubEmitters.
	Index int
}

// Path gives where the sub-emitter is in the file.
func (l Link) Path() decl.Path { return EmitterPath(l.Parent).Key("subEmitters").Index(l.Index) }

// Graph builds the effect's graph; a compiled program holds one already. The effect need not be
// valid: a sub-emitter that names no emitter is left out, and cycles are kept.
func (e *Effect) Graph() *Graph {
	count := len(e.Emitters)
	indices := make(map[string]int, count)
	for i := count - 1; i >= 0; i-- {
		indices[e.Emitters[i].Name] = i
	}
	g := &Graph{parents: make([][]Link, count), children: make([][]Link, count)}
	for parent := range e.Emitters {
		for index := range e.Emitters[parent].SubEmitters {
			sub := &e.Emitters[parent].SubEmitters[index]
			for name := range namesFor(e.Emitters[parent].Group, sub.Emitter) {
				if child, known := indices[string(name)]; known {
					link := Link{SubEmitter: sub, Parent: parent, Child: child, Index: index}
					g.parents[child] = append(g.parents[child], link)
					g.children[parent] = append(g.children[parent], link)
					break
				}
			}
		}
	}
	placed := make([]bool, count)
	for i := range count {
		g.place(i, placed)
	}
	return g
}

// place appends an emitter to the order, after its ancestors.
func (g *Graph) place(emitter int, placed []bool) {
	if placed[emitter] {
		return
	}
	placed[emitter] = true
	for _, link := range g.parents[emitter] {
		g.place(link.Parent, placed)
	}
	g.order = append(g.order, emitter)
}

// Parents gives the links that set an emitter off, in the file's order. They must not be modified.
func (g *Graph) Parents(emitter int) []Link { return g.parents[emitter] }

// Children gives the links from an emitter, in the file's order. They must not be modified.
func (g *Graph) Children(emitter int) []Link { return g.children[emitter] }

// Order lists every emitter after its parents. It must not be modified.
func (g *Graph) Order() []int { return g.order }

// Upstream gives some emitters and all their ancestors, in ascending order.
func (g *Graph) Upstream(emitters ...int) []int { return g.reach(emitters, g.parents) }

// Downstream gives some emitters and all their descendants, in ascending order.
func (g *Graph) Downstream(emitters ...int) []int { return g.reach(emitters, g.children) }

// Connected gives some emitters and all that any chain of links joins to them, in ascending order.
func (g *Graph) Connected(emitters ...int) []int { return g.reach(emitters, g.parents, g.children) }

func (g *Graph) reach(from []int, directions ...[][]Link) (reached []int) {
	seen := make([]bool, len(g.order))
	var visit func(emitter int)
	visit = func(emitter int) {
		if seen[emitter] {
			return
		}
		seen[emitter] = true
		reached = append(reached, emitter)
		for _, links := range directions {
			for _, link := range links[emitter] {
				// One end is this emitter, which is seen.
				visit(link.Parent)
				visit(link.Child)
			}
		}
	}
	for _, emitter := range from {
		visit(emitter)
	}
	slices.Sort(reached)
	return reached
}
