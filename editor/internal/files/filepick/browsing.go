package filepick

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// key reports whether the picker had a use for the key.
func (p *picker) key(key fyne.KeyName) bool {
	const page = 10
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		p.choose(p.name.Text)
	case fyne.KeyEscape:
		p.modal.Close()
	case fyne.KeyUp:
		p.step(-1)
	case fyne.KeyDown:
		p.step(1)
	case fyne.KeyPageUp:
		p.step(-page)
	case fyne.KeyPageDown:
		p.step(page)
	default:
		return false
	}
	return true
}

// step moves through the listing. Above its first line is the folder above.
func (p *picker) step(by int) {
	const above = ".."
	at := slices.IndexFunc(p.entries, func(e entry) bool { return e.name == p.name.Text })
	at = min(at+by, len(p.entries)-1)
	if at < 0 {
		p.name.offer(above)
		return
	}
	p.name.offer(p.entries[at].name)
	p.listing.ScrollTo(at)
}

// askForFolder asks for the name of a folder to make and go into.
func (p *picker) askForFolder() {
	field := widgets.NewTextField("Folder name", "Type the new folder's name, and press Enter.", nil)
	popover := widgets.ShowPopoverBelow(p.location, field, p.location.Size())
	field.OnEnded = func() {
		popover.Close()
		p.name.offer(p.name.Text)
	}
	field.OnEntered = func(name string) {
		parent := p.Folder
		p.lookUp(func() (func(), error) {
			return func() { p.enter(filepath.Join(parent, name)) }, makeFolder(parent, name)
		})
	}
	field.SetText("New folder")
	field.BeginTyping()
}
