package settingsform

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// An Item shows the settings of one list item, without groups, for another panel to hold.
type Item struct {
	// Content scrolls through the controls.
	Content fyne.CanvasObject

	form *form
	list *list
	keep func(key string) bool
}

// NewItem returns an Item whose controls tests find under owner. keep chooses among the item's own settings.
func NewItem(w *workspace.Workspace, owner string, keep func(key string) bool) *Item {
	it := &Item{list: newList(owner), keep: keep}
	it.form = newForm(it.update, it.list)
	it.form.w = w
	it.Content = it.list.content()
	return it
}

// AskFilesWith sets how the controls ask for a file.
func (it *Item) AskFilesWith(ask FileAsker) { it.form.ask = ask }

// Show brings the controls up to date with the item at path, in the open document.
func (it *Item) Show(path decl.Path) {
	if now := (effectSettings{it.form.w, it.form.w.Document()}); it.form.settings != now || it.form.root != path {
		it.form.settings, it.form.root = now, path
		it.list.forget()
	}
	it.list.marked = ""
	it.update()
}

// Reveal scrolls to the setting at path, and marks it until the next Show.
func (it *Item) Reveal(path decl.Path) {
	if i := lineOf(it.list.lines, path); i >= 0 && path != it.form.root && path.Within(it.form.root) {
		it.list.marked = it.list.lines[i].name
		it.list.bringIntoView(it.list.marked)
	}
}

func (it *Item) update() {
	var lines []line
	for _, at := range slices.DeleteFunc(it.form.fieldsOf(it.form.root), func(at settingRef) bool { return !it.keep(at.setting.Key) }) {
		lines = append(lines, settingLines(at, search{})...)
	}
	it.list.setLines(lines)
	it.list.arrange()
}
