package workspace

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// visibility is which emitters are muted, solo and folded. It goes by name, so that it
// follows an emitter as others come and go, and it is never saved.
type visibility struct {
	muted, solo, folded nameSet
}

type nameSet []string

func (s nameSet) toggled(name string) nameSet {
	if i := slices.Index(s, name); i >= 0 {
		return slices.Delete(s, i, i+1)
	}
	return append(s, name)
}

func (w *Workspace) holds(names nameSet, index int) bool {
	emitters := w.Effect().Emitters
	return index >= 0 && index < len(emitters) && slices.Contains(names, emitters[index].Name)
}

// IsMuted reports whether the emitter at index is muted.
func (w *Workspace) IsMuted(index int) bool { return w.holds(w.muted, index) }

// IsSolo reports whether the emitter at index is solo.
func (w *Workspace) IsSolo(index int) bool { return w.holds(w.solo, index) }

// IsShown reports whether the row at index is to be drawn. Of it and its groups, the innermost that is solo or
// muted decides; if none is, it is drawn unless something is solo. A group shows while a member is solo.
func (w *Workspace) IsShown(index int) bool {
	fx := w.Effect()
	if index < 0 || index >= len(fx.Emitters) {
		return len(w.solo) == 0
	}
	for row, end := index, fx.End(index); row < end; row++ {
		if w.IsSolo(row) {
			return true
		}
	}
	for row := index; row >= 0; row = fx.Parent(row) {
		if w.IsSolo(row) || w.IsMuted(row) {
			return w.IsSolo(row)
		}
	}
	return len(w.solo) == 0
}

// ToggleMute mutes the emitter at index, or ends that. If it is selected, the rest of the selection follows.
func (w *Workspace) ToggleMute(index int) { w.toggle(&w.muted, index) }

// ToggleSolo shows the emitter at index alone, or ends that. If it is selected, the rest of the selection follows.
func (w *Workspace) ToggleSolo(index int) { w.toggle(&w.solo, index) }

func (w *Workspace) toggle(names *nameSet, index int) {
	emitters := w.Effect().Emitters
	if index < 0 || index >= len(emitters) {
		return
	}
	rows, was := []int{index}, w.holds(*names, index)
	if w.IsSelected(index) {
		rows = w.SelectedRows()
	}
	for _, row := range rows {
		if w.holds(*names, row) == was {
			*names = names.toggled(emitters[row].Name)
		}
	}
	w.publish(Muted)
}

// followEmitters carries mute, solo and folding over a rename and drops them with a
// deleted emitter, lest a solo that nobody can see hide everything.
func (w *Workspace) followEmitters(renamed map[string]string) (topics Topic) {
	if len(w.muted)+len(w.solo) > 0 {
		topics = Muted
	}
	for _, names := range []*nameSet{&w.muted, &w.solo, &w.folded} {
		var kept nameSet
		for _, name := range *names {
			if name = cmp.Or(renamed[name], name); w.Effect().EmitterIndex(effect.EmitterName(name)) >= 0 {
				kept = append(kept, name)
			}
		}
		*names = kept
	}
	return topics
}
