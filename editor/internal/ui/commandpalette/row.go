package commandpalette

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	rowInset  float32 = 8
	kindWidth float32 = 64
)

// A row shows whichever entry has been scrolled to its line.
type row struct {
	widget.BaseWidget
	widgets.Hover
	palette *palette
	line    int
}

func newRow(p *palette, line int) *row {
	r := &row{palette: p, line: line}
	r.ExtendBaseWidget(r)
	r.OnCrossed = r.Refresh
	return r
}

func (r *row) index() int { return r.palette.top + r.line }

func (r *row) Tapped(*fyne.PointEvent) { r.palette.run(r.index()) }

func (r *row) Scrolled(e *fyne.ScrollEvent) { r.palette.scroll(e.Scrolled.DY) }

// MouseIn leaves the choice alone, or a pointer at rest would decide what Enter does.
func (r *row) MouseIn(e *desktop.MouseEvent) {
	if r.index() < len(r.palette.found) {
		r.Help = r.palette.found[r.index()].Help
	}
	r.Hover.MouseIn(e)
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	plate := widgets.NewPlate(style.Clear)
	kind, label := widgets.NewText("", style.TextDim), widgets.NewText("", style.Text)
	place, keys := widgets.NewText("", style.TextDim), widgets.NewText("", style.TextDim)
	kind.TextSize = style.SmallTextSize
	keys.Alignment = fyne.TextAlignTrailing
	return &widgets.Parts{List: []fyne.CanvasObject{plate, kind, label, place, keys}, Arrange: func(size fyne.Size) {
		if r.index() >= len(r.palette.found) {
			return
		}
		e := r.palette.found[r.index()]
		fill := style.Clear
		if r.index() == r.palette.chosen {
			fill = style.AccentFill
		} else if r.Hovered() {
			fill = style.FieldHover
		}
		ink := style.Text
		if e.Run == nil {
			ink = style.TextOff
		}
		plate.Resize(size)
		widgets.SetFill(plate, fill)
		const left = rowInset + kindWidth
		right := size.Width - rowInset - widgets.TextWidth(e.Keys) - 1
		labelEnd := min(left+widgets.TextWidth(e.Label)+style.Margin, right)
		widgets.Place(kind, rowInset, 0, kindWidth, size.Height)
		widgets.Place(label, left, 0, labelEnd-left, size.Height)
		widgets.Place(place, labelEnd, 0, right-style.Margin-labelEnd, size.Height)
		widgets.Place(keys, right, 0, size.Width-rowInset-right, size.Height)
		widgets.SetText(kind, e.Kind, style.TextDim)
		widgets.SetText(label, e.Label, ink)
		widgets.SetText(place, e.Place, style.TextDim)
		widgets.SetText(keys, e.Keys, style.TextDim)
	}}
}
