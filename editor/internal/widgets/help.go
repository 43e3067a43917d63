package widgets

import "fyne.io/fyne/v2/driver/desktop"

// There is one pointer, so there is one line of help, whoever shows it.
var helpListener func(text string)

// OnHelp sets who is told the help of the control under the pointer.
func OnHelp(listener func(text string)) { helpListener = listener }

// ShowHelp reports the help of whatever is under the pointer; "" clears it.
func ShowHelp(text string) {
	if helpListener != nil {
		helpListener(text)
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

// SetHelp changes the help, in the status line too if it is on show.
func (h *Hover) SetHelp(text string) {
	if h.Help != text {
		if h.Help = text; h.hovered {
			ShowHelp(text)
		}
	}
}

// Hovered reports whether the pointer is over the widget.
func (h *Hover) Hovered() bool { return h.hovered }

// MouseIn implements desktop.Hoverable.
func (h *Hover) MouseIn(*desktop.MouseEvent) { h.cross(true, h.Help) }

// MouseMoved implements desktop.Hoverable.
func (h *Hover) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (h *Hover) MouseOut() { h.cross(false, "") }

func (h *Hover) cross(inside bool, help string) {
	h.hovered = inside
	ShowHelp(help)
	if h.OnCrossed != nil {
		h.OnCrossed()
	}
}
