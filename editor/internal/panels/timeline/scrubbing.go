package timeline

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	rulerHelp = "Drag to scrub (Shift: between steps). Ctrl+drag, or I and O, set a loop range. The wheel zooms; with Shift it pans."
	edgeHelp  = "Drag to move this end of the loop range. X clears it. It does not change the effect."
)

// A press is what a drag on the ruler does.
type press int

const (
	idle press = iota
	scrubbing
	ranging
	panning
)

// scrubTime gives the time at x, or that of a step close by. So steps are all there is until
// the zoom sets them apart.
func (a axis) scrubTime(x float32, step float64) float64 {
	time := a.timeAt(x)
	if near := math.Round(time/step) * step; math.Abs(near-time) <= a.seconds(4) {
		return near
	}
	return time
}

// otherEnd gives the end of the loop range that stays, if at is on the other. The ruler's
// upper half always scrubs, since the playhead often stands on an end.
func (r *ruler) otherEnd(at fyne.Position) (time float64, ok bool) {
	loop, a := r.preview.LoopRange(), r.view.axis()
	toStart, toEnd := math.Abs(a.timeAt(at.X)-loop.From), math.Abs(a.timeAt(at.X)-loop.To)
	ok = loop != livepreview.Range{} && at.Y >= rulerHeight/2 && min(toStart, toEnd) <= a.seconds(grabReach)
	if toStart < toEnd {
		return loop.To, ok
	}
	return loop.From, ok
}

func (r *ruler) Cursor() desktop.Cursor {
	if r.Help == edgeHelp {
		return desktop.HResizeCursor
	}
	return desktop.PointerCursor
}

func (r *ruler) MouseMoved(e *desktop.MouseEvent) {
	r.Hover.MouseMoved(e)
	if _, onEnd := r.otherEnd(e.Position); onEnd {
		r.SetHelp(edgeHelp)
	} else {
		r.SetHelp(rulerHelp)
	}
}

func (r *ruler) MouseDown(e *desktop.MouseEvent) {
	anchor, onEnd := r.otherEnd(e.Position)
	switch {
	case e.Button == desktop.MouseButtonTertiary:
		r.press = panning
	case e.Button != desktop.MouseButtonPrimary:
	case widgets.HasCtrl(e.Modifier):
		r.beginRange(r.view.axis().timeAt(e.Position.X))
	case onEnd:
		r.beginRange(anchor)
	default:
		r.press = scrubbing
		r.scrub(e.Position.X)
	}
}

func (r *ruler) beginRange(anchor float64) {
	r.press, r.anchor = ranging, anchor
	before := r.preview.LoopRange()
	r.workspace.ClaimKeys(func(key fyne.KeyName) bool {
		cancels := key == fyne.KeyEscape && r.press == ranging
		if cancels {
			r.press = idle
			r.preview.SetLoopRange(before)
		}
		return cancels
	})
}

func (r *ruler) scrub(x float32) {
	a := r.view.axis()
	x = min(max(x, 0), a.width)
	if widgets.Modifiers()&fyne.KeyModifierShift != 0 {
		r.preview.ScrubFreely(a.timeAt(x))
	} else {
		r.preview.ScrubFreely(a.scrubTime(x, r.preview.Span().Step))
	}
}

func (r *ruler) Dragged(e *fyne.DragEvent) {
	switch r.press {
	case scrubbing:
		r.scrub(e.Position.X)
	case ranging:
		r.preview.SetLoopRange(livepreview.Range{From: r.anchor, To: r.view.axis().timeAt(e.Position.X)})
	case panning:
		r.view.pan(e.Dragged.DX)
	}
}

func (r *ruler) MouseUp(*desktop.MouseEvent) { r.DragEnd() }

func (r *ruler) DragEnd() { r.press = idle }

func (r *ruler) Scrolled(e *fyne.ScrollEvent) { r.view.wheel(e.Scrolled, e.Position.X) }
