package timeline

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var partWords = [...]struct{ name, help string }{
	wholeBar:   {"Start", "Drag to move the emitter's start, with its bursts. Double-click adds a burst."},
	barStart:   {"Start", "Drag to change when the emitter starts. Its end stays, and its bursts follow."},
	barEnd:     {"Length", "Drag to change how long the emitter emits."},
	diamond:    {"Burst", "A burst. Drag to change its time; click it and press Delete to remove it."},
	effectEnd:  {"Duration", "The effect's end. Drag to change its duration."},
	holdStart:  {"Hold start", "Drag to change where the hold starts."},
	holdEnd:    {"Hold end", "Drag to change where the hold ends and the outro starts."},
	wholeGroup: {"Start", "Drag to move all its members in time. Double-click folds or unfolds them."},
	groupEnd:   {"Speed", "Drag to make all its members slower or quicker."},
}

// A drag is a press on the tracks, from the button going down until it comes up.
type drag struct {
	dragTarget
	pans   bool
	x      float32
	before *effect.Effect
	// narrows is set while letting go would select the pressed row alone, as it does after a plain click.
	narrows bool
}

func (t *tracks) targetAt(at fyne.Position) dragTarget {
	fx, x := t.workspace.Effect(), at.X-t.view.names
	if x < -grabReach {
		return dragTarget{}
	}
	if at.Y < laneHeight {
		return effectTargetAt(fx, t.preview.Span(), t.view.axis(), x)
	}
	if r, ok := t.rowAt(at.Y); ok {
		return r.targetAt(x, at.Y)
	}
	return dragTarget{}
}

func (t *tracks) Cursor() desktop.Cursor {
	switch t.pointed {
	case nothing:
		return desktop.DefaultCursor
	case wholeBar, wholeGroup:
		return desktop.PointerCursor
	case diamond:
		return desktop.CrosshairCursor
	}
	return desktop.HResizeCursor
}

func (t *tracks) MouseIn(e *desktop.MouseEvent) {
	t.Hover.MouseIn(e)
	t.MouseMoved(e)
}

func (t *tracks) MouseMoved(e *desktop.MouseEvent) {
	t.pointed = t.targetAt(e.Position).part
	r, onRow := t.rowAt(e.Position.Y)
	switch events := t.eventHelp(e.Position); {
	case events != "":
		t.SetHelp(events)
	case t.pointed != nothing:
		t.SetHelp(partWords[t.pointed].help)
	case !onRow:
		t.SetHelp("The wheel zooms, and dragging pans. Drag the edges in the top lane for the effect's duration and hold.")
	case e.Position.X < t.view.names && len(t.counts(r.emitter)) > 0:
		t.SetHelp(fmt.Sprintf("%s: live particles over time, at most %d. Click to select it, with Ctrl or Shift for several; the wheel scrolls here.",
			t.workspace.Effect().Emitters[r.emitter].Name, slices.Max(t.counts(r.emitter))))
	case !r.shown.IsEmitter():
		t.SetHelp("Its members' live particles over time. Double-click folds or unfolds them.")
	default:
		t.SetHelp("Live particles over time. Double-click adds a burst, the wheel zooms, and dragging pans.")
	}
}

func (t *tracks) MouseDown(e *desktop.MouseEvent) {
	if t.drag.part != nothing {
		return
	}
	t.drag = drag{pans: true}
	if e.Button == desktop.MouseButtonTertiary {
		return
	}
	held := t.targetAt(e.Position)
	ctrl, shift := widgets.HasCtrl(e.Modifier), e.Modifier&fyne.KeyModifierShift != 0
	if r, ok := t.rowAt(e.Position.Y); ok {
		t.workspace.Click(r.emitter, ctrl, shift)
		if t.workspace.Selected() != r.emitter { // Ctrl took it out, or its group stands for it.
			held = dragTarget{}
		}
	} else if e.Position.Y < laneHeight {
		t.workspace.Select(workspace.WholeEffect)
	}
	t.choose(held)
	if held.part != nothing && e.Button == desktop.MouseButtonPrimary {
		t.drag = drag{dragTarget: held, x: e.Position.X, before: t.workspace.Effect()}
		t.view.pin()
	}
	t.drag.narrows = !ctrl && !shift && e.Button == desktop.MouseButtonPrimary
}

// choose makes a diamond the one that Delete removes.
func (t *tracks) choose(g dragTarget) {
	t.workspace.ClaimKeys(t.key)
	t.chosen = g
	t.Refresh()
}

// deselectBurst keeps a diamond from looking chosen once Delete would remove something else.
func (t *tracks) deselectBurst() {
	if t.chosen.part == diamond {
		t.chosen = dragTarget{}
		t.Refresh()
	}
}

func (t *tracks) Dragged(e *fyne.DragEvent) {
	t.drag.narrows = false
	if t.drag.pans {
		t.view.pan(e.Dragged.DX)
	} else if t.drag.part != nothing {
		edited, path := t.drag.moved(t.drag.before, t.view.axis().seconds(e.Position.X-t.drag.x), t.preview.Span().Step)
		edited = t.drag.carried(t.drag.before, edited, t.workspace.SelectedRows(), t.preview.Span().Step)
		t.editing = true
		t.workspace.Document().ReplaceSettled(path, edited)
		t.editing = false
		time := decl.Get[float64](edited, path)
		value := t.view.unit().format(time)
		if t.drag.part == barEnd && time == 0 {
			value = "until the effect's end"
		} else if t.drag.part == groupEnd {
			value = fmt.Sprintf("×%g", time)
		}
		widgets.ShowHelp(partWords[t.drag.part].name + ": " + value + ". It snaps to steps; Escape cancels.")
	}
}

func (t *tracks) MouseUp(*desktop.MouseEvent) {
	narrows := t.drag.narrows && t.workspace.HasSeveral()
	t.DragEnd()
	if narrows {
		chosen := t.chosen
		t.workspace.Select(t.workspace.Selected())
		t.choose(chosen)
	}
}

func (t *tracks) DragEnd() {
	if t.endDrag() {
		t.workspace.Document().EndGesture()
	}
}

// endDrag ends the drag, and reports whether it was editing something.
func (t *tracks) endDrag() (held bool) {
	held, t.drag = t.drag.part != nothing, drag{}
	if held {
		t.view.unpin()
		widgets.ShowHelp(t.Help)
	}
	return held
}

// edited drops the drag and the selected burst after an edit from elsewhere, which may have removed them.
func (t *tracks) edited() {
	if !t.editing {
		t.chosen = dragTarget{}
		t.endDrag()
	}
}

func (t *tracks) key(key fyne.KeyName) bool {
	doc := t.workspace.Document()
	switch {
	case t.drag.part != nothing:
		if key == fyne.KeyEscape {
			t.endDrag()
			doc.CancelGesture()
		}
		return key != fyne.KeySpace
	case t.chosen.part != diamond || t.chosen.emitter != t.workspace.Selected():
		return false
	case key == fyne.KeyDelete || key == fyne.KeyBackspace:
		g := t.chosen
		doc.Change(burstsPath(g.emitter), slices.Delete(slices.Clone(doc.Effect().Emitters[g.emitter].Bursts), g.burst, g.burst+1))
		doc.EndGesture()
		return true
	}
	return false
}

func (t *tracks) DoubleTapped(e *fyne.PointEvent) {
	r, ok := t.rowAt(e.Position.Y)
	if ok && !r.shown.IsEmitter() {
		t.workspace.ToggleFold(r.emitter)
		return
	}
	if !ok || e.Position.X < t.view.names || t.targetAt(e.Position).part == diamond {
		return
	}
	bursts, ok := r.withBurstAt(r.timeAt(e.Position.X - t.view.names))
	if !ok {
		widgets.ShowHelp("No burst can be added there: it must lie between the emitter's start and its end.")
		return
	}
	doc := t.workspace.Document()
	path := burstsPath(r.emitter)
	if doc.Replace(path, decl.With(doc.Effect(), path, bursts)) {
		doc.EndGesture()
		t.choose(dragTarget{part: diamond, emitter: r.emitter, burst: len(bursts) - 1})
	}
}
