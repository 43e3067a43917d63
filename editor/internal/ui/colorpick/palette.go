package colorpick

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const mostPaletteRows = 4

// paletteColors offers the colours that the effect's exports keep to. With none, it takes no room.
type paletteColors struct {
	widget.BaseWidget
	take   func(color.NRGBA)
	colors []color.NRGBA
	// firstRow is the first row on show.
	firstRow int
}

func newPaletteColors(take func(color.NRGBA)) *paletteColors {
	p := &paletteColors{take: take}
	p.ExtendBaseWidget(p)
	if sources.Palette != nil {
		p.colors = sources.Palette()
	}
	p.Hidden = len(p.colors) == 0
	return p
}

func (p *paletteColors) rows() int { return (len(p.colors) + chipsPerRow - 1) / chipsPerRow }

func (p *paletteColors) shownRows() int { return min(p.rows(), mostPaletteRows) }

// height includes the gap below.
func (p *paletteColors) height() float32 {
	if len(p.colors) == 0 {
		return 0
	}
	return float32(p.shownRows())*chipPitch + style.Gap
}

func (p *paletteColors) Scrolled(e *fyne.ScrollEvent) {
	if e.Scrolled.DY < 0 {
		p.firstRow = min(p.firstRow+1, p.rows()-p.shownRows())
	} else if e.Scrolled.DY > 0 {
		p.firstRow = max(p.firstRow-1, 0)
	}
	p.Refresh()
}

func (p *paletteColors) CreateRenderer() fyne.WidgetRenderer {
	caption := widgets.NewText("Palette", style.TextDim)
	caption.TextSize = style.SmallTextSize
	thumb := widgets.NewPlate(style.TextOff)
	parts := []fyne.CanvasObject{caption, thumb}
	chips := newChips(paletteChip, p.shownRows()*chipsPerRow, p.take)
	for _, c := range chips {
		parts = append(parts, c)
	}
	return &widgets.Parts{List: parts, Arrange: func(size fyne.Size) {
		widgets.Place(caption, 0, 0, captionWidth, chipSide)
		shown := p.colors[p.firstRow*chipsPerRow:]
		showChips(chips, shown, 0)
		for i, c := range chips {
			widgets.SetVisible(c, i < len(shown))
		}
		each := (float32(p.shownRows()-1)*chipPitch + chipSide) / float32(max(p.rows(), 1))
		widgets.Place(thumb, size.Width-style.Margin+3, each*float32(p.firstRow), 3, each*float32(p.shownRows()))
		widgets.SetVisible(thumb, p.rows() > p.shownRows())
	}}
}
