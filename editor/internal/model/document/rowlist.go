package document

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A rowList is an effect's rows while they are rearranged. Rows go by ids here, since names and indices change.
type rowList []listedRow

type listedRow struct {
	effect.Emitter
	// id starts as the row's index.
	id int
	// targets has the id of what each sub-emitter sets off, or -1 for a name that means nothing here.
	targets []int
	// seed is the row's [effect.Effect.SeedOf], which it keeps if keepsSeed is set.
	seed      int64
	keepsSeed bool
}

// listOf lists an effect's rows, with ids from firstID on.
func listOf(fx *effect.Effect, firstID int) rowList {
	graph := fx.Graph()
	list := make(rowList, len(fx.Emitters))
	for i, e := range fx.Emitters {
		list[i] = listedRow{Emitter: e, id: firstID + i, targets: slices.Repeat([]int{-1}, len(e.SubEmitters)), seed: fx.SeedOf(i)}
		for _, link := range graph.Children(i) {
			list[i].targets[link.Index] = firstID + link.Child
		}
	}
	return list
}

func (l rowList) indexOf(id int) int {
	return slices.IndexFunc(l, func(r listedRow) bool { return r.id == id })
}

func (l rowList) has(name string) bool {
	return slices.ContainsFunc(l, func(r listedRow) bool { return r.Name == name })
}

// freeName gives a name like own that no row of a group has.
func (l rowList) freeName(group, own string) string {
	return freeName(cmp.Or(own, "emitter"), func(name string) bool { return l.has(effect.FullName(group, name)) })
}

// renamed gives a copy of a branch, which is a row and its members, with a name within a group. It keeps its
// random choices. A row from another file becomes this file's own, and so do its members outside links.
func (l rowList) renamed(group, own string) rowList {
	branch := slices.Clone(l)
	old, name := l[0].Name, effect.FullName(group, own)
	link := ""
	for i := range branch {
		row := &branch[i]
		row.Name = name + row.Name[len(old):]
		if i == 0 {
			row.Group = group
		} else {
			row.Group = name + row.Group[len(old):]
		}
		row.Linked = link != "" && row.Within(link)
		if row.Kind == effect.KindLink && !row.Linked {
			link = row.Name
		}
	}
	branch[0].keepsSeed = true
	return branch
}

// with puts branches in a group, from an index on, under names that are free there.
func (l rowList) with(group string, at int, branches ...rowList) rowList {
	for _, branch := range branches {
		l = slices.Insert(l, at, branch.renamed(group, l.freeName(group, branch[0].OwnName()))...)
		at += len(branch)
	}
	return l
}

// branches gives each of some rows of fx with its members, in drawing order. l lists the same rows as fx.
func (l rowList) branches(fx *effect.Effect, rows []int) (branches []rowList) {
	end := 0
	for _, row := range slices.Sorted(slices.Values(rows)) {
		if row >= end {
			end = fx.End(row)
			branches = append(branches, l[row:end])
		}
	}
	return branches
}

// without gives a copy that lacks some of its branches, and what an index comes to in that.
func (l rowList) without(branches []rowList, at int) (rest rowList, index int) {
	gone := map[int]bool{}
	for _, row := range slices.Concat(branches...) {
		gone[row.id] = true
	}
	for i, row := range l {
		if !gone[row.id] {
			rest = append(rest, row)
			if i < at {
				index++
			}
		}
	}
	return rest, index
}

// emitters gives the rows with the seeds and the sub-emitters' names that their new places need. A
// sub-emitter goes if what it sets off has gone.
func (l rowList) emitters() ([]effect.Emitter, error) {
	fx := &effect.Effect{Emitters: make([]effect.Emitter, len(l))}
	indices := make(map[int]int, len(l))
	for i := range l {
		fx.Emitters[i], indices[l[i].id] = l[i].Emitter, i
	}
	for i := range l {
		e := &fx.Emitters[i]
		if l[i].keepsSeed && fx.SeedOf(i) != l[i].seed {
			e.Seed = new(e.OwnSeed() + l[i].seed - fx.SeedOf(i))
		}
		e.SubEmitters = nil
		for j, sub := range l[i].SubEmitters {
			target, present := indices[l[i].targets[j]]
			if present && fx.Target(i, sub.Emitter) != target {
				var named bool
				if sub.Emitter, named = fx.NameFrom(i, target); !named {
					return nil, fmt.Errorf("%s sets off %s, which a nearer emitter of that name would hide", e.Name, l[target].Name)
				}
			}
			if present || l[i].targets[j] < 0 {
				e.SubEmitters = append(e.SubEmitters, sub)
			}
		}
	}
	return fx.Emitters, nil
}

// reseed gives a branch new random choices if a row of l has the same, lest its particles hide behind that one's.
func (l rowList) reseed(branch rowList) {
	taken := map[int64]bool{}
	for _, row := range l {
		taken[row.seed] = true
	}
	if !slices.ContainsFunc(branch, func(r listedRow) bool { return r.Kind != effect.KindGroup && taken[r.seed] }) {
		return
	}
	for taken[branch[0].seed] = true; taken[branch[0].seed]; {
		branch[0].seed = rand.Int64N(100_000)
	}
}

// reconcile gives the links in a branch from another file the overrides that they need as this file's own.
func (l rowList) reconcile(parameters []effect.Parameter) {
	fx := &effect.Effect{Parameters: parameters}
	for _, row := range l.renamed("", l[0].OwnName()) {
		fx.Emitters = append(fx.Emitters, row.Emitter)
	}
	fx, _ = fx.Reconciled() // They fitted the effect that they are in.
	for i := range l {
		l[i].Overrides = fx.Emitters[i].Overrides
	}
}
