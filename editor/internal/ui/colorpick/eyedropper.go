package colorpick

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

var eyedropperIcon = fyne.NewStaticResource("eyedropper.svg", []byte(
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M12.3 1.2l2.5 2.5-2.6 2.6.9.9-1.1 1.1-4.3-4.3 1.1-1.1.9.9z M7.7 5.7l2.6 2.6-5.5 5.5-1.8.4-.9.9-1.2-1.2.9-.9.4-1.8z"/></svg>`))

const eyedropperHelp = "Click the view to take a colour. Hold Shift for the picture behind the effect. Escape cancels."

// An eyedropper covers the window, and shows the colour under the pointer. It changes nothing until the
// click, or the effect would take on the colour that it is being sampled for.
type eyedropper struct {
	widget.BaseWidget
	widgets.Hover
	popover *widgets.Popover
	take    func(color.NRGBA)
	// pointer is in the window, once moved is set.
	pointer fyne.Position
	moved   bool
}

func showEyedropper(c fyne.Canvas, take func(color.NRGBA)) {
	view := sources.View
	if view == nil {
		return
	}
	e := &eyedropper{Hover: widgets.Hover{Help: eyedropperHelp}, take: take}
	e.ExtendBaseWidget(e)
	widgets.Name(e, "color.sampler")
	e.popover = widgets.ShowLayer(c, e)
	e.popover.OnClosed = func() { view.SetSampling(false) }
	e.popover.OnKey = func(fyne.KeyName) { e.Refresh() } // Shift changes what is under the pointer.
	view.SetSampling(true)
	widgets.ShowHelp(eyedropperHelp)
}

func (e *eyedropper) sample() (c color.NRGBA, inView bool) {
	return sources.View.ColorAt(e.pointer, widgets.Modifiers()&fyne.KeyModifierShift != 0)
}

func (e *eyedropper) MouseIn(event *desktop.MouseEvent) { e.MouseMoved(event) }

func (e *eyedropper) MouseMoved(event *desktop.MouseEvent) {
	e.Hover.MouseMoved(event)
	e.pointer = event.AbsolutePosition
	e.moved = true
	e.Refresh()
}

// Tapped cancels if it is outside the view.
func (e *eyedropper) Tapped(event *fyne.PointEvent) {
	e.pointer = event.AbsolutePosition
	c, inView := e.sample()
	e.popover.Close()
	if inView {
		e.take(c)
	}
}

func (e *eyedropper) TappedSecondary(*fyne.PointEvent) { e.popover.Close() }

func (e *eyedropper) Cursor() desktop.Cursor { return desktop.CrosshairCursor }

func (e *eyedropper) CreateRenderer() fyne.WidgetRenderer {
	plate := &canvas.Rectangle{FillColor: style.Header, StrokeColor: style.FieldOn, StrokeWidth: 1, CornerRadius: style.Radius}
	chip, label := widgets.NewPlate(style.Clear), widgets.NewText("", style.Text)
	parts := []fyne.CanvasObject{plate, chip, label}
	return &widgets.Parts{List: parts, Arrange: func(window fyne.Size) {
		const offset, side, height = 14, 24, 24 + 2*style.Gap
		c, text, left := style.Clear, "Click in the view", style.Margin
		if e.moved {
			if under, inView := e.sample(); inView {
				c, text = under, hexcolor.Format(under)
				left += side
			}
		}
		width := left + max(widgets.TextWidth(text), widgets.TextWidth("#000000")) + style.Margin
		x, y := min(e.pointer.X+offset, window.Width-width), min(e.pointer.Y+offset, window.Height-height)
		widgets.Place(plate, x, y, width, height)
		widgets.Place(chip, x+style.Gap, y+style.Gap, side, side)
		widgets.Place(label, x+left, y, width-left, height)
		widgets.SetFill(chip, c)
		widgets.SetText(label, text, style.Text)
		for _, part := range parts {
			widgets.SetVisible(part, e.moved)
		}
	}}
}
