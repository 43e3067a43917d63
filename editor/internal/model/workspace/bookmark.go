package workspace

import (
	"maps"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Bookmark is how an effect was being looked at: what was muted, solo and folded, the rows' colours, and the
// recorded input.
type Bookmark struct {
	effect     *effect.Effect
	visibility visibility
	colors     map[string]int
	recording  *inputreplay.Recording
}

// Bookmark returns one for the open effect.
func (w *Workspace) Bookmark() Bookmark {
	shown := visibility{slices.Clone(w.muted), slices.Clone(w.solo), slices.Clone(w.folded)}
	return Bookmark{w.Effect(), shown, maps.Clone(w.colors), w.recording}
}

// OpenAt is Open, with as much of a bookmark as suits doc. A bookmark can be used only once.
func (w *Workspace) OpenAt(doc *document.Document, mark Bookmark) {
	w.reset(doc)
	w.visibility = mark.visibility
	w.followEmitters(nil)
	w.colors = mark.colors
	w.followColors(mark.effect.Emitters, nil, false)
	w.recording = mark.recording
	w.followRecording(mark.effect)
	w.selection = selection{emitter: WholeEffect} // The usual row may be folded away.
	w.followCurve()
	w.publish(everything)
}
