package filepick

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// nameEntry is where the name is typed. It lets the picker have the keys that move through the listing.
type nameEntry struct {
	widget.Entry
	picker *picker
}

func newNameEntry(p *picker, placeholder string) *nameEntry {
	e := &nameEntry{picker: p}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.PlaceHolder = placeholder
	return e
}

func (e *nameEntry) TypedKey(key *fyne.KeyEvent) {
	if !e.picker.key(key.Name) {
		e.Entry.TypedKey(key)
	}
}

// offer shows text, all selected, and takes the keyboard.
func (e *nameEntry) offer(text string) {
	e.SetText(text)
	e.picker.canvas.Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}
