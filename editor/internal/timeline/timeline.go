package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
)

const (
	namesWidth  float32 = 100
	rulerHeight float32 = 20
	headWidth   float32 = 12
	headHeight  float32 = 7
	bottomGap   float32 = 4
)

type panel struct {
	stage    *stage.Stage
	controls *controls
	ruler    *ruler
	tracks   *tracks
	line     *canvas.Rectangle
	head     *canvas.Raster
}

// New returns the timeline of a stage.
func New(w *workspace.Workspace, s *stage.Stage) fyne.CanvasObject {
	p := &panel{
		stage: s, controls: newControls(w, s), ruler: newRuler(w, s), tracks: newTracks(w, s),
		line: canvas.NewRectangle(look.Text),
	}
	p.head = newPainting(func(sheet sheet) {
		sheet.fill(look.Text, fyne.NewPos(0, 0), fyne.NewPos(headWidth, 0), fyne.NewPos(headWidth/2, headHeight))
	})
	s.Subscribe(stage.Moved, p.placePlayhead)
	s.Subscribe(stage.Spanned, p.placePlayhead)
	least := fyne.NewSize(p.controls.content.MinSize().Width, look.BarHeight+rulerHeight+2*look.RowHeight)
	return widgets.Arranged(least, p.arrange, p.controls.content, p.ruler, p.tracks, p.line, p.head)
}

func (p *panel) arrange(size fyne.Size) {
	const tracksTop = look.BarHeight + rulerHeight
	widgets.Place(p.controls.content, 0, 0, size.Width, look.BarHeight)
	widgets.Place(p.ruler, namesWidth, look.BarHeight, size.Width-namesWidth-look.Margin, rulerHeight)
	widgets.Place(p.tracks, 0, tracksTop, size.Width-look.Margin, size.Height-tracksTop-bottomGap)
	p.placePlayhead()
}

func (p *panel) placePlayhead() {
	x := namesWidth + p.ruler.axis().place(p.stage.Time())
	widgets.Place(p.line, x-1, look.BarHeight, 2, rulerHeight+p.tracks.Size().Height)
	widgets.Place(p.head, x-headWidth/2, look.BarHeight, headWidth, headHeight)
}
