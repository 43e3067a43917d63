package colorpick

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

const (
	chipsPerRow          = 10
	swatchRows           = 2
	chipPitch    float32 = 19
	chipSide     float32 = 16
	swatchesTop          = chipPitch + style.Gap
	savedHeight          = swatchesTop + (swatchRows-1)*chipPitch + chipSide
	captionWidth         = PickerWidth - 2*style.Margin - chipsPerRow*chipPitch + chipPitch - chipSide
)

// savedColors is a picker's row of recent colours, and the project's swatches below it.
type savedColors struct {
	widget.BaseWidget
	take    func(color.NRGBA)
	current func() color.NRGBA

	// recent is not kept up with the picker's own edits, or the row would shift under the pointer.
	recent, swatches []color.NRGBA
	// firstRow is the first row of swatches on show.
	firstRow int
	// edited is set by a change that has not been noted as recent. noted is the picker's own entry there,
	// which its next change replaces, so that trying ten shades leaves one.
	edited bool
	noted  color.NRGBA
}

func newSavedColors(take func(color.NRGBA), current func() color.NRGBA) *savedColors {
	s := &savedColors{take: take, current: current}
	s.ExtendBaseWidget(s)
	if sources.Library != nil {
		s.recent = sources.Library.Recent()
		sources.Library.ReadSwatches(s.showSwatches)
	}
	return s
}

func (s *savedColors) showSwatches(swatches []color.NRGBA) {
	s.swatches = swatches
	s.scrollTo(s.firstRow)
}

func (s *savedColors) scrollTo(row int) {
	s.firstRow = max(min(row, s.rows()-swatchRows), 0)
	s.Refresh()
}

func (s *savedColors) rows() int { return (len(s.swatches) + chipsPerRow - 1) / chipsPerRow }

func (s *savedColors) noteEdit() {
	if !s.edited || sources.Library == nil {
		return
	}
	s.edited = false
	c := opaque(s.current())
	sources.Library.NoteRecent(c, s.noted)
	s.noted = c
	if slices.Contains(s.recent, c) { // It was there before, and so must outlast the next change.
		s.noted = color.NRGBA{}
	}
}

// startAfresh is for a picker that has turned to another colour, such as the next stop of a gradient.
func (s *savedColors) startAfresh() {
	s.noted = color.NRGBA{}
	if sources.Library != nil {
		s.recent = sources.Library.Recent()
		s.Refresh()
	}
}

func (s *savedColors) add() {
	if sources.Library == nil {
		return
	}
	c := opaque(s.current())
	sources.Library.AddSwatch(c, func(swatches []color.NRGBA) {
		s.firstRow = slices.Index(swatches, c) / chipsPerRow
		s.showSwatches(swatches)
	})
}

func (s *savedColors) Scrolled(e *fyne.ScrollEvent) {
	if e.Scrolled.DY < 0 {
		s.scrollTo(s.firstRow + 1)
	} else if e.Scrolled.DY > 0 {
		s.scrollTo(s.firstRow - 1)
	}
}

func (s *savedColors) CreateRenderer() fyne.WidgetRenderer {
	recentCaption, swatchCaption := widgets.NewText("Recent", style.TextDim), widgets.NewText("Swatches", style.TextDim)
	recentCaption.TextSize = style.SmallTextSize
	swatchCaption.TextSize = style.SmallTextSize
	add := widgets.NewIconButton(theme.ContentAddIcon(), "Keep this colour as a swatch for the whole project, in its swatches.gpl.", s.add)
	add.Style = widgets.Raised
	widgets.Name(add, "color.addSwatch")
	thumb := widgets.NewPlate(style.TextOff)
	parts := []fyne.CanvasObject{recentCaption, swatchCaption, add, thumb}
	recent, swatches := newChips(recentChip, chipsPerRow, s.take), newChips(swatchChip, swatchRows*chipsPerRow, s.take)
	for _, c := range slices.Concat(recent, swatches) {
		c.showSwatches = s.showSwatches
		parts = append(parts, c)
	}
	return &widgets.Parts{List: parts, Arrange: func(size fyne.Size) {
		widgets.Place(recentCaption, 0, 0, captionWidth, chipSide)
		widgets.Place(swatchCaption, 0, swatchesTop, captionWidth, chipSide)
		widgets.Place(add, 0, swatchesTop+chipPitch, captionWidth-2*style.Gap, chipSide)
		showChips(recent, s.recent, 0)
		showChips(swatches, s.swatches[s.firstRow*chipsPerRow:], swatchesTop)
		each := (savedHeight - swatchesTop) / float32(max(s.rows(), 1))
		widgets.Place(thumb, size.Width-style.Margin+3, swatchesTop+each*float32(s.firstRow), 3, each*swatchRows)
		widgets.SetVisible(thumb, s.rows() > swatchRows)
	}}
}

func showChips(chips []*chip, colors []color.NRGBA, top float32) {
	for i, c := range chips {
		widgets.Place(c, captionWidth+float32(i%chipsPerRow)*chipPitch, top+float32(i/chipsPerRow)*chipPitch, chipSide, chipSide)
		if i < len(colors) {
			c.show(colors[i])
		} else {
			c.show(style.Clear)
		}
	}
}

// A chipKind says where a chip's colour is from.
type chipKind string

const (
	recentChip  chipKind = "recent"
	swatchChip  chipKind = "swatch"
	paletteChip chipKind = "palette"
)

func newChips(kind chipKind, count int, take func(color.NRGBA)) (chips []*chip) {
	for i := range count {
		c := &chip{kind: kind, take: take}
		c.ExtendBaseWidget(c)
		widgets.Name(c, fmt.Sprintf("color.%s.%d", kind, i))
		chips = append(chips, c)
	}
	return chips
}

// A chip is a colour to click. With a clear colour, it is an empty place for one.
type chip struct {
	widget.BaseWidget
	widgets.Hover
	kind  chipKind
	color color.NRGBA
	take  func(color.NRGBA)
	// showSwatches is told of those that remain when one is removed.
	showSwatches func([]color.NRGBA)
}

func (c *chip) show(now color.NRGBA) {
	c.color = now
	switch {
	case c.kind == paletteChip:
		c.SetHelp(hexcolor.Format(now) + ", from the export's palette. Click to use it.")
	case now == style.Clear && c.kind == swatchChip:
		c.SetHelp("Click + to keep the colour as a swatch.")
	case now == style.Clear:
		c.SetHelp("The colours that you choose are listed here.")
	case c.kind == swatchChip:
		c.SetHelp(hexcolor.Format(now) + ". Click to use it; right-click to remove it.")
	default:
		c.SetHelp(hexcolor.Format(now) + ". Click to use it again.")
	}
	c.Refresh()
}

func (c *chip) Tapped(*fyne.PointEvent) {
	if c.color != style.Clear {
		c.take(c.color)
	}
}

func (c *chip) TappedSecondary(e *fyne.PointEvent) {
	if swatch := c.color; c.kind == swatchChip && swatch != style.Clear {
		widgets.ShowMenu(c, e.AbsolutePosition, []widgets.MenuItem{{
			Label: "Remove swatch", Help: "Take " + hexcolor.Format(swatch) + " out of the project's swatches. No effect changes.",
			Action: func() { sources.Library.RemoveSwatch(swatch, c.showSwatches) },
		}})
	}
}

func (c *chip) CreateRenderer() fyne.WidgetRenderer {
	plate := &canvas.Rectangle{StrokeColor: style.FieldHover, StrokeWidth: 1, CornerRadius: style.Radius}
	return &widgets.Parts{List: []fyne.CanvasObject{plate}, Arrange: func(size fyne.Size) {
		plate.Resize(size)
		widgets.SetFill(plate, c.color)
	}}
}
