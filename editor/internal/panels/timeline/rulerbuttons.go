package timeline

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

var unloopIcon = icon("unloop", "M1 3h3v1.3H2.3v7.4H4V13H1zM15 3h-3v1.3h1.7v7.4H12V13h3zM5.9 5L8 7.1 10.1 5l.9.9L8.9 8l2.1 2.1-.9.9L8 8.9 5.9 11l-.9-.9L7.1 8 5 5.9z")

// rulerButtons is the ruler's buttons, to its left.
type rulerButtons struct {
	content           *fyne.Container
	view              *view
	unit, fit, unloop *widgets.Button
}

func newRulerButtons(v *view) *rulerButtons {
	c := &rulerButtons{
		view:   v,
		unit:   widgets.NewButton("s", "Count in seconds (s) or in frames (f). A frame is one step of the effect.", v.toggleUnit),
		fit:    widgets.NewButton("Fit", "Show the whole timeline again. The wheel zooms it.", v.fit),
		unloop: widgets.NewIconButton(unloopIcon, "Clear the loop range (X). I and O set it.", v.preview.ClearLoopRange),
	}
	widgets.Name(c.unit, "timeline.unit")
	widgets.Name(c.fit, "timeline.fit")
	widgets.Name(c.unloop, "timeline.unloop")
	c.content = widgets.Arranged(fyne.Size{}, func(size fyne.Size) {
		widgets.Place(c.unit, style.Margin, 0, 26, size.Height-2)
		widgets.Place(c.fit, style.Margin+28, 0, 34, size.Height-2)
		widgets.Place(c.unloop, style.Margin+64, 0, 22, size.Height-2)
	}, c.unit, c.fit, c.unloop)
	return c
}

func (c *rulerButtons) show() {
	c.unit.SetText(c.view.unit().symbol[1:])
	c.fit.SetDimmed(!c.view.zoomed())
	widgets.SetVisible(c.unloop, c.view.preview.LoopRange() != livepreview.Range{})
}
