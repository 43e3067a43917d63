package workspace

import (
	"reflect"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// WholeEffect is the selection when the effect's own settings are on show.
const WholeEffect = -1

type selection struct {
	// emitter is the main one of the selected rows.
	emitter int
	// several names them all if there is more than one. It is replaced, never changed, so copies can share it.
	several map[string]bool
	// anchor names the row from which a range is selected, if that is not the main one.
	anchor   string
	curve    decl.Path
	revealed decl.Path
	// earlier has the latest selections of several that an edit added rows to or took rows from.
	earlier []earlierSelection
}

// Selected returns the index of the selected emitter, or the main one of several, or WholeEffect.
func (w *Workspace) Selected() int { return w.emitter }

// SelectedPath returns the path of the selected emitter, or "" for the whole effect.
func (w *Workspace) SelectedPath() decl.Path {
	if w.emitter == WholeEffect {
		return ""
	}
	return effect.EmitterPath(w.emitter)
}

// Select selects the emitter at index, or WholeEffect.
func (w *Workspace) Select(index int) { w.publish(w.moveSelection(index)) }

// SelectAndSeek selects the emitter at index, and asks for a moment at which it can be seen.
func (w *Workspace) SelectAndSeek(index int) { w.publish(w.moveSelection(index) | SeekRequested) }

// CurvePath returns the setting that the curve panel edits, and whether there is
// one. It follows the selection, and holds a curves.Curve or effect.AxisCurves.
func (w *Workspace) CurvePath() (decl.Path, bool) { return w.curve, w.curve != "" }

// ChooseCurve puts the setting at path in the curve panel.
func (w *Workspace) ChooseCurve(path decl.Path) {
	if w.curve != path {
		w.curve = path
		w.publish(CurveChosen)
	}
}

// RevealedPath returns the setting that was last revealed, as by undo or redo.
func (w *Workspace) RevealedPath() decl.Path { return w.revealed }

// moveSelection selects one row alone.
func (w *Workspace) moveSelection(index int) Topic {
	var topics Topic
	if w.HasSeveral() {
		topics = Selected
	}
	w.several = nil
	w.anchor = ""
	return topics | w.moveMain(index)
}

func (w *Workspace) moveMain(index int) Topic {
	var topics Topic
	index = max(min(index, len(w.Effect().Emitters)-1), WholeEffect)
	if index != w.emitter {
		before := w.SelectedPath()
		w.emitter = index
		w.keyTarget = nil
		topics = Selected
		if before != "" && index != WholeEffect && w.curve.Within(before) {
			// The same curve of the next emitter, to compare them.
			w.curve = w.SelectedPath() + w.curve[len(before):]
			topics = topics | CurveChosen
		}
	}
	return topics | w.followCurve() | w.followLayer() | w.unfoldSelection()
}

// followCurve keeps the curve panel on a curve of the selected emitter.
func (w *Workspace) followCurve() Topic {
	before := w.curve
	isGroup := w.emitter != WholeEffect && !w.Effect().Emitters[w.emitter].IsEmitter()
	if s, _, ok := decl.Find(w.Effect(), w.curve); ok && !isGroup && isCurve(s) && w.curve.Within(w.SelectedPath()) && !w.inMissingLayer(w.curve) {
		return 0
	}
	w.curve = ""
	if w.emitter != WholeEffect && !isGroup {
		w.curve = w.SelectedPath().Key("sizeOverLife")
	}
	if w.curve == before {
		return 0
	}
	return CurveChosen
}

// inMissingLayer reports whether path leads into a layer that its emitter has not got, where decl.Find gives defaults.
func (w *Workspace) inMissingLayer(path decl.Path) bool {
	layer, ok := layers.Holding(path)
	index, _ := document.EmitterIndex(path)
	return ok && !layer.In(&w.Effect().Emitters[index])
}

func isCurve(s *decl.Setting) bool {
	return s.Type == reflect.TypeFor[curves.Curve]() || s.Type == reflect.TypeFor[effect.AxisCurves]()
}

// followSelection keeps the selection on its row, or else on one that is in the list, and takes it to
// what undo or redo changed.
func (w *Workspace) followSelection(change document.Change, renamed map[string]string) Topic {
	// A point parameter shows in the view, where it is dragged among the selected row's handles.
	isPoint := change.Path.Within(document.ParametersPath) && change.Path == change.Path.Parent().Key("point")
	if change.FromHistory && (!isPoint || w.emitter == WholeEffect) {
		if index, inRow := document.EmitterIndex(change.Path); inRow {
			if rows := w.selectedAfterUndo(change, index, renamed); len(rows) > 1 {
				return w.selectRows(rows) | Selected | w.markRevealed(change.Path)
			}
		}
		return w.reveal(change.Path)
	}
	w.rememberSelection(change.Before)
	if rows := w.survivors(change.Before, renamed); len(rows) > 0 {
		return w.selectRows(rows)
	}
	if w.emitter == WholeEffect {
		return w.moveSelection(WholeEffect)
	}
	return w.moveSelection(w.listedFor(min(w.emitter, len(w.Effect().Emitters)-1)))
}

// Reveal selects whatever has the setting at path, and asks for it to be brought into view.
// Several rows stay selected if they share the setting.
func (w *Workspace) Reveal(path decl.Path) {
	if w.HasSeveral() && path.Within(w.SelectedPath()) && w.SelectedRows().Share(w.Effect(), path) {
		w.publish(w.markRevealed(path))
		return
	}
	w.publish(w.reveal(path))
}

func (w *Workspace) reveal(path decl.Path) Topic {
	index, ok := document.EmitterIndex(path)
	if path.Within(document.ExportsPath) { // They have a panel of their own.
		return w.moveMain(w.emitter) | w.markRevealed(path)
	}
	if !ok {
		index = WholeEffect
	}
	return w.moveSelection(index) | w.markRevealed(path)
}

func (w *Workspace) markRevealed(path decl.Path) Topic {
	topics := Revealed
	w.revealed = path
	if s, _, ok := decl.Find(w.Effect(), path); ok && isCurve(s) && !w.inMissingLayer(path) {
		w.curve = path
		topics = topics | CurveChosen
	}
	return topics
}
