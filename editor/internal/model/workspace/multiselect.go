package workspace

import (
	"cmp"
	"maps"
	"slices"
	"weak"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/multiedit"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// IsSelected reports whether the row at index, or WholeEffect, is among those selected.
func (w *Workspace) IsSelected(index int) bool {
	emitters := w.Effect().Emitters
	return index == w.emitter || index >= 0 && index < len(emitters) && w.several[emitters[index].Name]
}

// SelectedRows returns the indices of the selected rows: the main one, and then the rest in drawing order. It
// never has both a group and one of its members, which would take a move or a delay twice.
func (w *Workspace) SelectedRows() multiedit.Rows {
	if w.emitter == WholeEffect {
		return nil
	}
	rows := multiedit.Rows{w.emitter}
	for i := 0; len(w.several) > 0 && i < len(w.Effect().Emitters); i++ {
		if i != w.emitter && w.IsSelected(i) {
			rows = append(rows, i)
		}
	}
	return rows
}

// HasSeveral reports whether more than one row is selected.
func (w *Workspace) HasSeveral() bool { return len(w.several) > 0 }

// SelectRows selects some rows, the first as the main one. A group stands for its members.
func (w *Workspace) SelectRows(rows ...int) {
	w.anchor = ""
	w.publish(w.selectRows(rows))
}

// SelectAsMain makes a selected row the main one. Any other row is selected alone.
func (w *Workspace) SelectAsMain(index int) {
	if !w.IsSelected(index) {
		w.Select(index)
		return
	}
	w.SelectRows(append([]int{index}, w.SelectedRows()...)...)
}

// ToggleSelected adds a row to the selection in place of its groups, or takes it out unless it is the last.
func (w *Workspace) ToggleSelected(index int) {
	if index == WholeEffect {
		return
	}
	fx := w.Effect()
	rows := slices.DeleteFunc(w.SelectedRows(), func(row int) bool { return row <= index && index < fx.End(row) })
	if !w.IsSelected(index) || len(rows) == 0 {
		rows = slices.Insert(rows, 0, index)
	}
	w.SelectRows(rows...)
}

// ExtendSelection selects the lines of the list from the row that was last picked to the one at index.
func (w *Workspace) ExtendSelection(index int) {
	fx, tree := w.Effect(), w.Tree()
	anchor := fx.EmitterIndex(effect.EmitterName(w.anchor))
	if anchor < 0 || tree.Nodes[anchor].Line < 0 {
		anchor = w.emitter
	}
	if anchor == WholeEffect || index == WholeEffect {
		w.Select(index)
		return
	}
	from, to := tree.Nodes[anchor].Line, tree.Nodes[index].Line
	first, end := min(from, to), max(from, to)+1
	rows := []int{index, anchor}
	for _, row := range tree.Order[first:end] {
		// A group would bring in the members that lie beyond the range.
		if fx.Emitters[row].IsEmitter() || tree.LineAfter(row) <= end {
			rows = append(rows, row)
		}
	}
	w.anchor = fx.Emitters[anchor].Name
	w.publish(w.selectRows(rows))
}

// SelectAll selects every row of the main one's group or, if they are selected already, of the next group out.
func (w *Workspace) SelectAll() {
	fx, group := w.Effect(), WholeEffect
	if w.emitter != WholeEffect {
		group = fx.Parent(w.emitter)
	}
	rows := slices.Collect(fx.Members(group))
	if group != WholeEffect && !slices.ContainsFunc(rows, func(row int) bool { return !w.IsSelected(row) }) {
		rows = slices.Collect(fx.Members(fx.Parent(group)))
	}
	w.SelectRows(append(w.SelectedRows(), rows...)...)
}

// selectRows selects rows, less those that are inside another of them.
func (w *Workspace) selectRows(rows []int) Topic {
	fx, before := w.Effect(), w.several
	rows = slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return row < 0 || row >= len(fx.Emitters) })
	names := map[string]bool{}
	main, end := WholeEffect, 0
	for _, row := range slices.Sorted(slices.Values(rows)) {
		if row >= end {
			end = fx.End(row)
			names[fx.Emitters[row].Name] = true
			if row <= rows[0] {
				main = row
			}
		}
	}
	w.several = nil
	if len(names) > 1 {
		w.several = names
	}
	topics := w.moveMain(main)
	if !maps.Equal(before, w.several) {
		topics |= Selected
	}
	return topics
}

// survivors gives the selected rows that an edit left, the main one first.
func (w *Workspace) survivors(before *effect.Effect, renamed map[string]string) (rows []int) {
	if w.emitter == WholeEffect {
		return nil
	}
	newName := func(name string) string { return cmp.Or(renamed[name], name) }
	names := map[string]bool{}
	for name := range w.several {
		names[newName(name)] = true
	}
	main := newName(before.Emitters[w.emitter].Name)
	for i := range w.Effect().Emitters {
		if name := w.Effect().Emitters[i].Name; name == main {
			rows = slices.Insert(rows, 0, i)
		} else if names[name] {
			rows = append(rows, i)
		}
	}
	return rows
}

// An earlierSelection is the several rows that were selected in a version of the effect, which it does not keep alive.
type earlierSelection struct {
	version weak.Pointer[effect.Effect]
	rows    []int
}

// rememberSelection notes what was selected before an edit that changed the number of rows, for undo to bring back.
func (w *Workspace) rememberSelection(before *effect.Effect) {
	const mostKept = 100
	if !w.HasSeveral() || len(before.Emitters) == len(w.Effect().Emitters) {
		return
	}
	rows := []int{w.emitter}
	for i := range before.Emitters {
		if w.several[before.Emitters[i].Name] {
			rows = append(rows, i)
		}
	}
	w.earlier = append(w.earlier[max(len(w.earlier)-mostKept, 0):], earlierSelection{weak.Make(before), rows})
}

// selectedAfterUndo gives the rows to select once undo or redo has changed the one at index: those that it
// brought back or that the undone edit was made with, or else the several that are selected, unless it changed
// a setting of another.
func (w *Workspace) selectedAfterUndo(change document.Change, index int, renamed map[string]string) []int {
	for _, earlier := range slices.Backward(w.earlier) {
		if earlier.version.Value() == w.Effect() && len(change.Before.Emitters) != len(w.Effect().Emitters) {
			return earlier.rows
		}
	}
	known := map[string]bool{}
	for i := range change.Before.Emitters {
		name := change.Before.Emitters[i].Name
		known[cmp.Or(renamed[name], name)] = true
	}
	var restored []int
	for i := range w.Effect().Emitters {
		if !known[w.Effect().Emitters[i].Name] {
			restored = append(restored, i)
		}
	}
	rearranged, kept := change.Path == effect.EmitterPath(index), w.survivors(change.Before, renamed)
	switch {
	case rearranged && slices.Contains(restored, index):
		return append([]int{index}, restored...)
	case len(kept) > 1 && rearranged && len(restored) == 0:
		return kept
	case slices.Contains(kept, index):
		return append([]int{index}, kept...)
	}
	return []int{index}
}

// Click selects as a click on a row's name does: Ctrl toggles it, Shift extends the selection to it, and
// otherwise it becomes the main row, so that a drag can take the rest along.
func (w *Workspace) Click(index int, ctrl, shift bool) {
	switch {
	case ctrl:
		w.ToggleSelected(index)
	case shift:
		w.ExtendSelection(index)
	default:
		w.SelectAsMain(index)
	}
}
