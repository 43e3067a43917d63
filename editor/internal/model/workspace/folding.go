package workspace

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/emittertree"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A cachedTree is a tree and what it was made from.
type cachedTree struct {
	emittertree.Tree
	effect *effect.Effect
	folded nameSet
}

// Tree returns the rows as the emitter list and the timeline show them. It must not be modified.
func (w *Workspace) Tree() emittertree.Tree {
	if w.tree.effect != w.Effect() || !slices.Equal(w.tree.folded, w.folded) {
		w.tree = cachedTree{emittertree.New(w.Effect(), w.IsFolded), w.Effect(), slices.Clone(w.folded)}
	}
	return w.tree.Tree
}

// listedFor returns the row that stands for one in the list: the outermost folded group round it, or itself.
func (w *Workspace) listedFor(index int) int {
	listed := index
	for row := index; row >= 0; row = w.Effect().Parent(row) {
		if w.IsFolded(row) {
			listed = row
		}
	}
	return listed
}

// IsFolded reports whether the group or link at index hides its members in the list and on the timeline.
func (w *Workspace) IsFolded(index int) bool { return w.holds(w.folded, index) }

// ToggleFold hides the members of the group or link at index, or shows them. It is no edit.
func (w *Workspace) ToggleFold(index int) {
	fx := w.Effect()
	if index == WholeEffect || fx.Emitters[index].IsEmitter() {
		return
	}
	w.folded = w.folded.toggled(fx.Emitters[index].Name)
	topics := Folded
	if rows := w.SelectedRows(); slices.ContainsFunc(rows, func(row int) bool { return row > index && row < fx.End(index) }) {
		topics |= w.selectRows(append(rows, index))
	}
	w.publish(topics)
}

// unfoldSelection keeps the selected rows in the list.
func (w *Workspace) unfoldSelection() Topic {
	before := len(w.folded)
	for _, row := range w.SelectedRows() {
		w.folded = slices.DeleteFunc(w.folded, w.Effect().Emitters[row].Within)
	}
	if len(w.folded) == before {
		return 0
	}
	return Folded
}
