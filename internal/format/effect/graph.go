package effect

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A Graph says which emitters set off which. Emitters go by their index in the effect. It is immutable.
type Graph struct {
	parents, children [][]Link
	order             []int
	// holders has the group round each row, or -1, and carries is set for the carriers; see [Role].
	holders []int
	carries []bool
	// sources and dependents add the edges from carriers to the links, by the rows at their ends.
	sources, dependents [][]int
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
	g.findCarriers(e, indices)
	placed := make([]bool, count)
	for i := range count {
		g.place(i, placed)
	}
	return g
}

// findCarriers also joins each to the rows that play for it: those with births of their own, unless they
// play those for a parent's life.
func (g *Graph) findCarriers(e *Effect, indices map[string]int) {
	count := len(e.Emitters)
	g.holders, g.carries = make([]int, count), make([]bool, count)
	g.sources, g.dependents = make([][]int, count), make([][]int, count)
	join := func(source, row int) {
		g.sources[row] = append(g.sources[row], source)
		g.dependents[source] = append(g.dependents[source], row)
	}
	for i := range e.Emitters {
		row := &e.Emitters[i]
		g.holders[i] = -1
		if holder, known := indices[row.Group]; known && row.Group != "" && holder < i {
			g.holders[i] = holder
		}
		g.carries[i] = !row.IsEmitter() && (row.Trigger != "" || len(g.parents[i]) > 0)
		for _, link := range g.parents[i] {
			join(link.Parent, i)
		}
		emits := row.IsEmitter() && row.Emits() || !row.IsEmitter() && row.Trigger != ""
		carrier := g.holders[i]
		for carrier >= 0 && !g.carries[carrier] {
			carrier = g.holders[carrier]
		}
		if carrier >= 0 && emits && !slices.ContainsFunc(g.parents[i], Link.onLife) {
			join(carrier, i)
		}
	}
}

// Holder gives the group or link that holds a row, or -1.
func (g *Graph) Holder(row int) int { return g.holders[row] }

// Carries reports whether a row is a group or link that plays once for each trigger or parent.
func (g *Graph) Carries(row int) bool { return g.carries[row] }

// Carried gives the rows that play for each playing of a carrier. They must not be modified.
func (g *Graph) Carried(row int) []int {
	if !g.carries[row] {
		return nil
	}
	return g.dependents[row]
}

// place appends an emitter to the order, after its ancestors.
func (g *Graph) place(emitter int, placed []bool) {
	if placed[emitter] {
		return
	}
	placed[emitter] = true
	for _, source := range g.sources[emitter] {
		g.place(source, placed)
	}
	g.order = append(g.order, emitter)
}

// Parents gives the links that set an emitter off, in the file's order. They must not be modified.
func (g *Graph) Parents(emitter int) []Link { return g.parents[emitter] }

// Children gives the links from an emitter, in the file's order. They must not be modified.
func (g *Graph) Children(emitter int) []Link { return g.children[emitter] }

// Order lists every emitter after its parents and its carrier. It must not be modified.
func (g *Graph) Order() []int { return g.order }

// Upstream gives some emitters and all their ancestors, in ascending order.
func (g *Graph) Upstream(emitters ...int) []int { return g.reach(emitters, g.sources) }

// Downstream gives some emitters and all their descendants, in ascending order.
func (g *Graph) Downstream(emitters ...int) []int { return g.reach(emitters, g.dependents) }

// Connected gives some emitters and all that any chain of links joins to them, in ascending order.
func (g *Graph) Connected(emitters ...int) []int { return g.reach(emitters, g.sources, g.dependents) }

func (g *Graph) reach(from []int, directions ...[][]int) (reached []int) {
	seen := make([]bool, len(g.order))
	var visit func(emitter int)
	visit = func(emitter int) {
		if seen[emitter] {
			return
		}
		seen[emitter] = true
		reached = append(reached, emitter)
		for _, edges := range directions {
			for _, other := range edges[emitter] {
				visit(other)
			}
		}
	}
	for _, emitter := range from {
		visit(emitter)
	}
	slices.Sort(reached)
	return reached
}
