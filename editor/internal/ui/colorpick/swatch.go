package colorpick

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

// Swatch shows a colour and its hex, and opens a Picker when clicked.
type Swatch struct {
	widget.BaseWidget
	widgets.Hover
	// OnReset, if set, leads the right-click menu, as in a number's.
	OnReset func()
	// MoreItems, if set, adds to the right-click menu.
	MoreItems func() []widgets.MenuItem

	color     color.NRGBA
	intensity Intensity
	dimmed    bool
	changed   func(color.NRGBA)
	ended     func()
	picker    *Picker // while it is open
}

// NewSwatch returns a white swatch that calls changed with each new colour, and
// ended after the last one of a gesture.
func NewSwatch(help string, changed func(color.NRGBA), ended func()) *Swatch {
	s := &Swatch{Hover: widgets.Hover{Help: help}, color: color.NRGBA{R: 255, G: 255, B: 255, A: 255}, changed: changed, ended: ended}
	s.ExtendBaseWidget(s)
	return s
}

// Color returns the colour shown.
func (s *Swatch) Color() color.NRGBA { return s.color }

// SetColor shows a colour, in the open picker too, without calling back.
func (s *Swatch) SetColor(c color.NRGBA) {
	if c == s.color {
		return
	}
	s.color = c
	s.Refresh()
	if s.picker != nil {
		s.picker.SetColor(c)
	}
}

// SetIntensity shows the colour's intensity, in the open picker too. The zero Intensity is none.
func (s *Swatch) SetIntensity(intensity Intensity) {
	before := s.intensity.text()
	s.intensity = intensity
	if intensity.text() != before {
		s.Refresh()
	}
	if s.picker != nil && s.picker.intensity != nil {
		s.picker.intensity.show(intensity)
	}
}

// SetDimmed fades the swatch. It can still be edited.
func (s *Swatch) SetDimmed(dimmed bool) {
	if dimmed != s.dimmed {
		s.dimmed = dimmed
		s.Refresh()
	}
}

func (s *Swatch) change(c color.NRGBA) {
	s.SetColor(c)
	s.changed(c)
}

// Tapped opens the picker. A click on the hex, which looks like a field, also starts typing it.
func (s *Swatch) Tapped(e *fyne.PointEvent) {
	s.picker = NewPicker(s.color, s.change, s.ended)
	if s.intensity.Set != nil {
		s.picker.intensity = newIntensityRow(s.intensity, s.ended)
	}
	popover := s.picker.ShowBelow(s)
	popover.OnClosed = func() { s.picker = nil }
	if e.Position.X > chipWidth(s.Size()) {
		s.picker.hex.BeginTyping()
	}
}

const leastChipWidth = 24

// chipWidth gives the chip whatever room the hex leaves.
func chipWidth(swatch fyne.Size) float32 {
	return max(leastChipWidth, swatch.Width-widgets.TextWidth("#00000000")-2*style.Gap)
}

// TappedSecondary implements fyne.SecondaryTappable.
func (s *Swatch) TappedSecondary(e *fyne.PointEvent) {
	clipboard := fyne.CurrentApp().Clipboard()
	paste := widgets.MenuItem{Label: "Paste", Help: "Take a hex colour from the clipboard."}
	if c, err := parseHex(clipboard.Content()); err == nil {
		paste.Action = func() { s.change(c); s.ended() }
	}
	items := []widgets.MenuItem{
		{Label: "Copy", Help: "Copy this colour as hex.", Action: func() { clipboard.SetContent(hexcolor.Format(s.color)) }},
		paste,
	}
	if s.OnReset != nil {
		items = append([]widgets.MenuItem{{Label: "Reset", Help: "Go back to the default colour.", Action: s.OnReset}}, items...)
	}
	if s.MoreItems != nil && len(s.MoreItems()) > 0 {
		items = append(append(items, widgets.MenuItem{}), s.MoreItems()...)
	}
	widgets.ShowMenu(s, e.AbsolutePosition, items)
}

// CreateRenderer implements fyne.Widget.
func (s *Swatch) CreateRenderer() fyne.WidgetRenderer {
	painted := s.color
	chip := NewColorRaster(func(_, _ float64) color.NRGBA { return painted })
	plate := widgets.NewPlate(style.Field)
	label := widgets.NewText("", style.Text)
	label.Alignment = fyne.TextAlignCenter
	tag := widgets.NewPlate(style.Faded(style.Well, 0.8))
	times := widgets.NewText("", style.Text)
	times.Alignment, times.TextSize = fyne.TextAlignCenter, style.SmallTextSize
	return &widgets.Parts{
		List: []fyne.CanvasObject{plate, chip, label, tag, times},
		Min:  func() fyne.Size { return fyne.NewSize(2*leastChipWidth, style.ControlHeight) },
		Arrange: func(size fyne.Size) {
			ink := style.Text
			if s.dimmed {
				ink = style.TextOff
			}
			Fade(chip, s.dimmed)
			if painted != s.color {
				painted = s.color
				chip.Refresh()
			}
			width := chipWidth(size)
			plate.Resize(size)
			widgets.Place(chip, 0, 0, width, size.Height)
			widgets.Place(label, width, 0, size.Width-width, size.Height)
			widgets.SetText(label, hexcolor.Format(s.color), ink)

			const inset = 3
			text := s.intensity.text()
			tagWidth := widgets.TextWidth(text) + style.Gap
			for _, object := range []fyne.CanvasObject{tag, times} {
				widgets.Place(object, max(width-tagWidth-inset, 0), inset, tagWidth, size.Height-2*inset)
				widgets.SetVisible(object, text != "")
			}
			widgets.SetText(times, text, style.Warning)
		},
	}
}
