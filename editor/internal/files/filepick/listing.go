package filepick

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// listing shows the folder. It never takes the keyboard, as Fyne's list would swallow Escape, Enter
// and all that is typed. The arrows reach it through the name.
type listing struct{ widget.List }

func newListing(p *picker) *listing {
	l := &listing{}
	l.ExtendBaseWidget(l)
	l.HideSeparators = true
	l.Length = func() int { return len(p.entries) }
	l.CreateItem = func() fyne.CanvasObject { return newRow(p) }
	l.UpdateItem = func(i widget.ListItemID, object fyne.CanvasObject) {
		object.(*row).entry = p.entries[i]
		object.Refresh()
	}
	return l
}

// Disabled implements fyne.Disableable, which is how a widget refuses the focus.
func (*listing) Disabled() bool { return true }

// Disable implements fyne.Disableable.
func (*listing) Disable() {}

// Enable implements fyne.Disableable.
func (*listing) Enable() {}
