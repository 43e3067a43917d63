package effect

import (
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// ownRows gives the rows that an effect's own file holds, in the order of its text.
func ownRows(rows []Emitter) []Emitter {
	linked := func(row Emitter) bool { return row.Linked }
	if !slices.ContainsFunc(rows, linked) {
		return rows
	}
	return slices.DeleteFunc(slices.Clone(rows), linked)
}

func isNested(rows []Emitter) bool {
	return slices.ContainsFunc(rows, func(row Emitter) bool { return !row.IsEmitter() || row.Group != "" })
}

// matchRows gives the index that each row had before an edit, or -1. It tries the surest evidence first: a row
// keeps its own seed when it or its group is renamed, and its own name when it moves.
func matchRows(before, after []Emitter) []int {
	origins := slices.Repeat([]int{-1}, len(after))
	taken := make([]bool, len(before))
	for _, signature := range []func(*Emitter) string{
		func(row *Emitter) string { return row.Name },
		func(row *Emitter) string { return strconv.FormatInt(row.OwnSeed(), 10) },
		(*Emitter).OwnName,
	} {
		waiting := map[string][]int{}
		for from := range before {
			if key := signature(&before[from]); !taken[from] {
				waiting[key] = append(waiting[key], from)
			}
		}
		for to := range after {
			if key := signature(&after[to]); origins[to] < 0 && len(waiting[key]) > 0 {
				origins[to], waiting[key] = waiting[key][0], waiting[key][1:]
				taken[origins[to]] = true
			}
		}
	}
	return origins
}

// A writtenRow is a row's place among the nested lists of a file.
type writtenRow struct {
	list  *yamltext.Value
	index int
}

func (w writtenRow) item() *yamltext.Value { return w.list.Items[w.index] }

// writtenRows lists the rows within a file or a group, each group before its members.
func writtenRows(holder *yamltext.Value) (rows []writtenRow) {
	list := holder.Get(emittersKey)
	for i := 0; list != nil && i < len(list.Items); i++ {
		rows = append(append(rows, writtenRow{list, i}), writtenRows(list.Items[i])...)
	}
	return rows
}

// markRows tells each row of a file where it lay in have: in the same list, or in another that it has left.
func markRows(histories []*itemHistory, have, want *yamltext.Value) {
	olds := writtenRows(have)
	var markList func(oldList, list *yamltext.Value)
	markList = func(oldList, list *yamltext.Value) {
		origins := slices.Repeat([]int{-1}, len(list.Items))
		for i, item := range list.Items {
			history := histories[0]
			histories = histories[1:]
			var oldMembers *yamltext.Value
			if history != nil {
				old := olds[history.origin]
				sameKind := slices.Equal(old.item().Keys, item.Keys)
				if sameKind {
					history.mark(old.item(), item)
					oldMembers = old.item().Get(emittersKey)
				}
				if sameKind && old.list == oldList {
					origins[i] = old.index
				} else {
					item.SetMoved(old.item())
				}
			}
			if members := item.Get(emittersKey); members != nil {
				markList(oldMembers, members)
			}
		}
		list.SetOrigins(oldList, origins)
	}
	markList(have.Get(emittersKey), want.Get(emittersKey))
}
