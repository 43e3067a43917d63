package timeline

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
)

const (
	framesChoice = "timeline.frames"
	// wheelPerDoubling is how far the wheel turns to zoom in twice as close.
	wheelPerDoubling = 60
)

// A view is how the ruler and the tracks lay out time.
type view struct {
	preview *livepreview.Preview
	zoom    zoom
	width   float32
	names   float32 // the width of the column of names, left of the axis
	frames  bool
	// pinned is the axis during a drag: an edit may change the span, and must not move what is held.
	pinned  *axis
	changed func()
}

func (v *view) axis() axis {
	if v.pinned != nil {
		return *v.pinned
	}
	return v.zoom.axis(v.preview.Span().End, v.width)
}

func (v *view) unit() unit {
	if v.frames {
		return inFrames(v.preview.Span().Step)
	}
	return inSeconds
}

func (v *view) toggleUnit() {
	v.frames = !v.frames
	settings.Remember(framesChoice, v.frames)
	v.changed()
}

func (v *view) zoomed() bool { return v.zoom.within(v.preview.Span().End) != zoom{} }

func (v *view) show(z zoom) {
	z = z.within(v.preview.Span().End)
	if z != v.zoom && v.pinned == nil {
		v.zoom = z
		v.changed()
	}
}

func (v *view) fit() { v.show(zoom{}) }

func (v *view) pan(distance float32) { v.show(v.axis().panned(distance)) }

// wheel zooms about x, or pans if it turns sideways.
func (v *view) wheel(turn fyne.Delta, x float32) {
	if math.Abs(float64(turn.DX)) > math.Abs(float64(turn.DY)) {
		v.pan(2 * turn.DX)
		return
	}
	v.show(v.axis().magnified(math.Exp2(float64(turn.DY)/wheelPerDoubling), x, v.preview.Span().Step))
}

// reveal brings a time that is out of sight to the middle.
func (v *view) reveal(time float64) {
	if a := v.axis(); !a.shows(time) {
		v.pan(a.width/2 - a.place(time))
	}
}

func (v *view) pin() {
	a := v.axis()
	v.pinned = &a
}

func (v *view) unpin() {
	v.pinned = nil
	v.changed()
}
