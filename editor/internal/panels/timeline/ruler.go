package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A ruler shows the time, and scrubs when it is pressed or dragged.
type ruler struct {
	widget.BaseWidget
	widgets.Hover

	workspace *workspace.Workspace
	preview   *livepreview.Preview
	view      *view
	press     press
	anchor    float64 // the end of the loop range that a drag leaves alone
}

func newRuler(w *workspace.Workspace, v *view) *ruler {
	r := &ruler{workspace: w, preview: v.preview, view: v}
	r.Help = rulerHelp
	r.ExtendBaseWidget(r)
	widgets.Name(r, "timeline.ruler")
	w.Subscribe(workspace.RecordingChanged, r.Refresh)
	return r
}

func (r *ruler) CreateRenderer() fyne.WidgetRenderer {
	raster := newRaster(r.paint)
	layer := &labelLayer{textSize: style.SmallTextSize}
	return &widgets.Parts{List: []fyne.CanvasObject{raster, &layer.content}, Arrange: func(size fyne.Size) {
		raster.Resize(size)
		raster.Refresh()
		layer.show(size, r.labels())
	}}
}

func (r *ruler) labels() (labels []label) {
	for _, m := range r.view.axis().marks(r.view.unit()) {
		if x := m.x + style.Gap; m.label != "" && x+widgets.TextWidth(m.label) <= r.Size().Width {
			labels = append(labels, label{m.label, style.TextDim, widgets.Rect{Position: fyne.NewPos(x, 0), Size: fyne.NewSize(leastLabelRoom, 15)}})
		}
	}
	return labels
}

func (r *ruler) paint(s painter) {
	a, span := r.view.axis(), r.preview.Span()
	s.block(style.Well, 0, 0, a.width, rulerHeight)
	if span.Repeat > 0 {
		// The laps that play comes back to.
		left, width := a.stretch(span.Repeat, span.End)
		s.block(style.Header, left, 0, width, rulerHeight-2)
	}
	if loop := r.preview.LoopRange(); loop != (livepreview.Range{}) {
		left, width := a.stretch(loop.From, loop.To)
		s.block(style.Faded(style.Accent, 0.22), left, 0, width, rulerHeight-2)
		s.block(style.Accent, left, rulerHeight-4, width, 2)
		s.block(style.Accent, left, rulerHeight/2, 3, rulerHeight/2-2)
		s.block(style.Accent, left+width-3, rulerHeight/2, 3, rulerHeight/2-2)
	}
	for _, m := range a.marks(r.view.unit()) {
		top := rulerHeight - 6
		if m.label != "" {
			top = 3
		}
		s.block(style.TextOff, min(m.x, a.width-1), top, 1, rulerHeight-2-top)
	}
	r.paintInputEvents(s)
}
