package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
)

// A ruler shows the time, and scrubs when it is pressed or dragged.
type ruler struct {
	widget.BaseWidget
	widgets.Hover

	workspace *workspace.Workspace
	stage     *stage.Stage
}

func newRuler(w *workspace.Workspace, s *stage.Stage) *ruler {
	r := &ruler{workspace: w, stage: s}
	r.Help = "The effect's time, in seconds. Drag to scrub either way; it snaps to steps."
	r.ExtendBaseWidget(r)
	widgets.Name(r, "timeline.ruler")
	s.Subscribe(stage.Spanned, r.Refresh)
	w.Subscribe(workspace.Cued, r.Refresh)
	return r
}

func (r *ruler) axis() axis { return axis{r.stage.Span().End, r.Size().Width} }

func (r *ruler) CreateRenderer() fyne.WidgetRenderer {
	painting, layer := newPainting(r.paint), &labelLayer{textSize: look.SmallTextSize}
	return &widgets.Parts{List: []fyne.CanvasObject{painting, &layer.content}, Arrange: func(size fyne.Size) {
		painting.Resize(size)
		painting.Refresh()
		layer.show(size, r.labels())
	}}
}

func (r *ruler) labels() (labels []label) {
	for _, m := range r.axis().marks() {
		if x := m.x + look.Gap; m.label != "" && x+widgets.TextWidth(m.label) <= r.Size().Width {
			labels = append(labels, label{m.label, look.TextDim, widgets.Rect{Position: fyne.NewPos(x, 0), Size: fyne.NewSize(leastLabelRoom, 15)}})
		}
	}
	return labels
}

func (r *ruler) paint(s sheet) {
	a, span := r.axis(), r.stage.Span()
	s.block(look.Well, 0, 0, a.width, rulerHeight)
	if span.Repeat > 0 {
		// The laps that play comes back to.
		from := a.place(span.Repeat)
		s.block(look.Header, from, 0, a.width-from, rulerHeight-2)
	}
	for _, m := range a.marks() {
		top := rulerHeight - 6
		if m.label != "" {
			top = 3
		}
		s.block(look.TextOff, min(m.x, a.width-1), top, 1, rulerHeight-2-top)
	}
	r.paintCues(s)
}

func (r *ruler) Cursor() desktop.Cursor { return desktop.HResizeCursor }

func (r *ruler) MouseDown(e *desktop.MouseEvent) {
	r.workspace.ClaimKeys(nil)
	if e.Button == desktop.MouseButtonPrimary {
		r.stage.Scrub(r.axis().timeAt(e.Position.X))
	}
}

func (r *ruler) MouseUp(*desktop.MouseEvent) {}

func (r *ruler) Dragged(e *fyne.DragEvent) { r.stage.Scrub(r.axis().timeAt(e.Position.X)) }

func (r *ruler) DragEnd() {}
