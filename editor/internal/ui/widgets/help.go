package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
)

// There is one pointer, so there is one line of help, whoever shows it.
var helpListener func(text string)

// pointer is where the pointer was last seen over a Hover, and which Hover it is over.
var pointer struct {
	at    fyne.Position
	known bool
	over  *Hover
}

// OnHelp sets who is told the help of the control under the pointer.
func OnHelp(listener func(text string)) { helpListener = listener }

var noticeListener func(text string)

// OnNotice sets who is told when a control takes something other than what was typed.
func OnNotice(listener func(text string)) { noticeListener = listener }

// ShowHelp reports the help of whatever is under the pointer; "" clears it.
func ShowHelp(text string) {
	if helpListener != nil {
		helpListener(WithKeyNames(text))
	}
}

// Hover is embedded in a widget to show its Help in the status line while the
// pointer is over it.
type Hover struct {
	Help string
	// OnCrossed, if set, is called when the pointer enters or leaves.
	OnCrossed func()

	hovered bool
}

// SetHelp changes the help, in the status line too if it is shown.
func (h *Hover) SetHelp(text string) {
	if h.Help != text {
		h.Help = text
		if h.hovered {
			ShowHelp(text)
		}
	}
}

// Hovered reports whether the pointer is over the widget.
func (h *Hover) Hovered() bool { return h.hovered }

// MouseIn implements desktop.Hoverable.
func (h *Hover) MouseIn(e *desktop.MouseEvent) {
	notePointer(e)
	setHovered(h)
}

// MouseMoved implements desktop.Hoverable.
func (h *Hover) MouseMoved(e *desktop.MouseEvent) {
	notePointer(e)
	if !h.hovered {
		setHovered(h)
	}
}

// MouseOut implements desktop.Hoverable.
func (h *Hover) MouseOut() {
	pointer.known = false
	setHovered(nil)
}

func notePointer(e *desktop.MouseEvent) {
	pointer.known = e != nil
	if pointer.known {
		pointer.at = e.AbsolutePosition
	}
}

func (h *Hover) hover() *Hover { return h }

// setHovered makes h, which may be nil, the only Hover under the pointer.
func setHovered(h *Hover) {
	before := pointer.over
	pointer.over = h
	if before != nil && before != h {
		before.cross(false, "")
	}
	if h != nil {
		h.cross(true, h.Help)
	}
}

// HoverAfterScroll updates the hovered object after a scroll. Fyne does so only when the pointer itself
// moves.
func HoverAfterScroll(scroll *container.Scroll, objects []fyne.CanvasObject) {
	if !pointer.known {
		return
	}
	corner, painted := paintedPositionOf(scroll)
	view := Rect{corner, scroll.Size()}
	if !painted || !view.Contains(pointer.at) {
		return
	}
	at := pointer.at.Subtract(view.Position).Add(scroll.Offset)
	for _, object := range slices.Backward(objects) {
		if h, ok := object.(interface{ hover() *Hover }); ok && (Rect{object.Position(), object.Size()}).Contains(at) {
			if h.hover() != pointer.over {
				setHovered(h.hover())
			}
			return
		}
	}
	setHovered(nil)
}

func (h *Hover) cross(inside bool, help string) {
	h.hovered = inside
	ShowHelp(help)
	if h.OnCrossed != nil {
		h.OnCrossed()
	}
}
