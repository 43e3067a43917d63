package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// Checkbox is a tick box. It never takes the focus, so Space still plays.
type Checkbox struct {
	widget.BaseWidget
	Hover
	OnChanged func(checked bool)

	checked, dimmed bool
}

// NewCheckbox returns an unticked box.
func NewCheckbox(help string, changed func(checked bool)) *Checkbox {
	c := &Checkbox{Hover: Hover{Help: help}, OnChanged: changed}
	c.ExtendBaseWidget(c)
	return c
}

// Checked reports whether the box is ticked.
func (c *Checkbox) Checked() bool { return c.checked }

// SetChecked ticks or clears the box without calling OnChanged.
func (c *Checkbox) SetChecked(checked bool) { update(c, &c.checked, checked) }

// SetDimmed greys the box. It still takes taps.
func (c *Checkbox) SetDimmed(dimmed bool) { update(c, &c.dimmed, dimmed) }

// Tapped implements fyne.Tappable.
func (c *Checkbox) Tapped(*fyne.PointEvent) {
	c.SetChecked(!c.checked)
	c.OnChanged(c.checked)
}

// CreateRenderer implements fyne.Widget.
func (c *Checkbox) CreateRenderer() fyne.WidgetRenderer {
	const side = 16
	box := NewPlate(style.Field)
	tick := canvas.NewImageFromResource(theme.NewColoredResource(theme.ConfirmIcon(), theme.ColorNameForegroundOnPrimary))
	return &Parts{
		List: []fyne.CanvasObject{box, tick},
		Min:  func() fyne.Size { return fyne.NewSquareSize(style.ControlHeight) },
		Arrange: func(size fyne.Size) {
			top := (size.Height - side) / 2
			Place(box, 0, top, side, side)
			Place(tick, 1, top+1, side-2, side-2)
			SetVisible(tick, c.checked)
			switch {
			case !c.checked:
				SetFill(box, style.FieldHover)
			case c.dimmed:
				SetFill(box, style.TextOff)
			default:
				SetFill(box, style.Accent)
			}
		},
	}
}
