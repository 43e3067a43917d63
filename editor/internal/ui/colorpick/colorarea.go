package colorpick

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A colorArea is a field of colours with a marker that follows the pointer while it is pressed. Positions in
// it run from 0 to 1, from the top left.
type colorArea struct {
	widget.BaseWidget
	widgets.Hover
	raster  *canvas.Raster
	marker  func() (x, y float64)
	moved   func(x, y float64)
	ended   func()
	pressed bool
}

func newColorArea(help string, colorAt func(x, y float64) color.NRGBA, marker func() (x, y float64), moved func(x, y float64), ended func()) *colorArea {
	p := &colorArea{Hover: widgets.Hover{Help: help}, raster: NewColorRaster(colorAt), marker: marker, moved: moved, ended: ended}
	p.ExtendBaseWidget(p)
	return p
}

func (p *colorArea) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		widgets.CanvasOf(p).Unfocus() // so that a half-typed value lands before this one
		p.pressed = true
		p.follow(e.Position)
	}
}

func (p *colorArea) Dragged(e *fyne.DragEvent) { p.follow(e.Position) }

func (p *colorArea) MouseUp(*desktop.MouseEvent) { p.DragEnd() }

func (p *colorArea) DragEnd() {
	if p.pressed {
		p.pressed = false
		p.ended()
	}
}

func (p *colorArea) follow(at fyne.Position) {
	if size := p.Size(); p.pressed {
		p.moved(unit(float64(at.X/size.Width)), unit(float64(at.Y/size.Height)))
	}
}

func (p *colorArea) CreateRenderer() fyne.WidgetRenderer {
	// A light ring in a dark one shows on any colour.
	outer := &canvas.Circle{StrokeColor: style.Faded(style.Divider, 0.7), StrokeWidth: 1}
	inner := &canvas.Circle{StrokeColor: color.White, StrokeWidth: 2}
	return &widgets.Parts{List: []fyne.CanvasObject{p.raster, outer, inner}, Arrange: func(size fyne.Size) {
		p.raster.Resize(size)
		u, v := p.marker()
		x, y := float32(u)*size.Width, float32(v)*size.Height
		widgets.Place(outer, x-7, y-7, 14, 14)
		widgets.Place(inner, x-6, y-6, 12, 12)
	}}
}
