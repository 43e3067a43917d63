package workspace

import (
	"maps"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Bookmark is how an effect was being worked on: what was selected, muted, solo and folded, the rows' colours,
// and the recorded input.
type Bookmark struct {
	effect     *effect.Effect
	selection  selection
	visibility visibility
	colors     map[string]int
	recording  *inputreplay.Recording
}

// Bookmark returns one for the open effect.
func (w *Workspace) Bookmark() *Bookmark {
	shown := visibility{slices.Clone(w.muted), slices.Clone(w.solo), slices.Clone(w.folded)}
	return &Bookmark{w.Effect(), w.selection, shown, maps.Clone(w.colors), w.recording}
}

// SelectedName gives the name of the row that was selected, or "" for the whole effect.
func (b *Bookmark) SelectedName() string {
	if b.selection.emitter == WholeEffect {
		return ""
	}
	return b.effect.Emitters[b.selection.emitter].Name
}

// Switch is Open, but the document that was open keeps its history. It takes as much of a bookmark as suits doc.
// The bookmark may be nil, and can be used only once.
func (w *Workspace) Switch(doc *document.Document, mark *Bookmark) {
	w.reset(doc)
	if mark != nil {
		w.restore(mark)
	}
	w.publish(everything)
}

func (w *Workspace) restore(mark *Bookmark) {
	w.visibility = mark.visibility
	w.followEmitters(nil)
	w.colors = mark.colors
	w.followColors(mark.effect.Emitters, nil, false)
	w.recording = mark.recording
	w.followRecording(mark.effect)
	w.selection = mark.selection
	if mark.effect == w.Effect() {
		return
	}
	rows := w.survivors(mark.effect, nil)
	w.selection = selection{emitter: WholeEffect}
	w.selectRows(rows)
}
