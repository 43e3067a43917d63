package workspace

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// visibility is which emitters are muted and solo. It goes by name, so that it
// follows an emitter as others come and go, and it is never saved.
type visibility struct {
	muted, solo nameSet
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

// IsShown reports whether the emitter at index is to be drawn: it is solo, or
// nothing is and it is not muted.
func (w *Workspace) IsShown(index int) bool {
	if len(w.solo) > 0 {
		return w.IsSolo(index)
	}
	return !w.IsMuted(index)
}

// ToggleMute mutes the emitter at index, or ends that.
func (w *Workspace) ToggleMute(index int) { w.toggle(&w.muted, index) }

// ToggleSolo shows the emitter at index alone, or ends that.
func (w *Workspace) ToggleSolo(index int) { w.toggle(&w.solo, index) }

func (w *Workspace) toggle(names *nameSet, index int) {
	if emitters := w.Effect().Emitters; index >= 0 && index < len(emitters) {
		*names = names.toggled(emitters[index].Name)
		w.publish(Muted)
	}
}

// followEmitters carries mute and solo over a rename and drops them with a
// deleted emitter, lest a solo that nobody can see hide everything.
func (w *Workspace) followEmitters(before *effect.Effect) Topic {
	if len(w.muted)+len(w.solo) == 0 {
		return 0
	}
	for _, names := range []*nameSet{&w.muted, &w.solo} {
		var kept nameSet
		for _, name := range *names {
			if index := successor(before, w.Effect(), name); index >= 0 {
				kept = append(kept, w.Effect().Emitters[index].Name)
			}
		}
		*names = kept
	}
	return Muted
}

// successor returns the index in after of the emitter that was called name in
// before, or -1 if it is gone.
func successor(before, after *effect.Effect, name string) int {
	hasName := func(e effect.Emitter) bool { return e.Name == name }
	if index := slices.IndexFunc(after.Emitters, hasName); index >= 0 || len(before.Emitters) != len(after.Emitters) {
		return index
	}
	return slices.IndexFunc(before.Emitters, hasName) // renamed in place
}
