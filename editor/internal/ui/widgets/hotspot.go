package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Hotspot makes whatever it is laid over take clicks. It draws nothing.
type Hotspot struct {
	widget.BaseWidget
	Hover
	OnTapped func()
}

// NewHotspot returns a Hotspot with its help.
func NewHotspot(help string, tapped func()) *Hotspot {
	h := &Hotspot{Hover: Hover{Help: help}, OnTapped: tapped}
	h.ExtendBaseWidget(h)
	return h
}

// Tapped implements fyne.Tappable.
func (h *Hotspot) Tapped(*fyne.PointEvent) {
	if h.OnTapped != nil {
		h.OnTapped()
	}
}

// Cursor implements desktop.Cursorable.
func (h *Hotspot) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (h *Hotspot) CreateRenderer() fyne.WidgetRenderer { return &Parts{Arrange: func(fyne.Size) {}} }
