package workspace

import (
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Take returns the inputs that the effect is being tried with. They are never saved.
func (w *Workspace) Take() *playback.Take { return w.take }

// SetTake tries the effect with other inputs.
func (w *Workspace) SetTake(take *playback.Take) {
	w.take = take
	w.publish(Cued)
}

func (w *Workspace) followTake(before *effect.Effect) Topic {
	if carried := w.take.Carried(before, w.Effect()); carried != w.take {
		w.take = carried
		return Cued
	}
	return 0
}
