package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	rulerHeight float32 = 20
	headWidth   float32 = 12
	headHeight  float32 = 7
	bottomGap   float32 = 4
)

type panel struct {
	preview  *livepreview.Preview
	view     *view
	corner   *rulerButtons
	loop     livepreview.Range // as the ruler shows it
	time     float64           // where the playhead was last
	controls *controls
	ruler    *ruler
	tracks   *tracks
	line     *canvas.Rectangle
	head     *canvas.Raster
	size     fyne.Size
}

// New returns the timeline panel, which controls a preview.
func New(w *workspace.Workspace, s *livepreview.Preview) fyne.CanvasObject {
	v := &view{preview: s, names: leastNamesWidth, frames: settings.Recall(framesChoice, false)}
	p := &panel{
		preview: s, view: v, corner: newRulerButtons(v), controls: newControls(w, v), ruler: newRuler(w, v), tracks: newTracks(w, v),
		line: canvas.NewRectangle(style.Text),
	}
	p.head = newRaster(func(painter painter) {
		painter.fill(style.Text, fyne.NewPos(0, 0), fyne.NewPos(headWidth, 0), fyne.NewPos(headWidth/2, headHeight))
	})
	v.changed = p.show
	s.Subscribe(livepreview.Moved, p.moved)
	s.Subscribe(livepreview.SpanChanged, p.show)
	w.Subscribe(workspace.Opened, v.fit)
	w.Subscribe(workspace.Edited, p.fitNames)
	p.corner.show()
	least := fyne.NewSize(p.controls.content.MinSize().Width, style.BarHeight+rulerHeight+laneHeight+2*style.RowHeight)
	return widgets.Arranged(least, p.arrange, p.controls.content, p.corner.content, p.ruler, p.tracks, p.line, p.head)
}

func (p *panel) arrange(size fyne.Size) {
	const tracksTop = style.BarHeight + rulerHeight
	widgets.Place(p.controls.content, 0, 0, size.Width, style.BarHeight)
	p.size = size
	p.view.names = p.tracks.namesWidth(size.Width)
	p.view.width = size.Width - p.view.names - style.Margin
	widgets.Place(p.corner.content, 0, style.BarHeight, p.view.names, rulerHeight)
	widgets.Place(p.ruler, p.view.names, style.BarHeight, p.view.width, rulerHeight)
	widgets.Place(p.tracks, 0, tracksTop, size.Width-style.Margin, size.Height-tracksTop-bottomGap)
	p.placePlayhead()
}

// show paints everything that depends on the view.
func (p *panel) show() {
	p.corner.show()
	p.controls.writeTime()
	p.ruler.Refresh()
	p.tracks.Refresh()
	p.placePlayhead()
}

func (p *panel) moved() {
	if loop := p.preview.LoopRange(); loop != p.loop {
		p.loop = loop
		p.show()
	}
	// During play the view stays put, so that what is on it can be grabbed.
	if time := p.preview.Time(); time != p.time && !p.preview.Playing() {
		p.view.reveal(time)
	}
	p.time = p.preview.Time()
	p.placePlayhead()
}

func (p *panel) placePlayhead() {
	a := p.view.axis()
	time := min(p.preview.Time(), p.preview.Span().End)
	widgets.SetVisible(p.line, a.shows(time))
	widgets.SetVisible(p.head, a.shows(time))
	x := p.view.names + min(max(a.place(time), 0), a.width)
	widgets.Place(p.line, x-1, style.BarHeight, 2, rulerHeight+p.tracks.Size().Height)
	widgets.Place(p.head, x-headWidth/2, style.BarHeight, headWidth, headHeight)
}
