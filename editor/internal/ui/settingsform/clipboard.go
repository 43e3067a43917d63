package settingsform

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// labelMenu is what a right click offers for the setting as a whole.
func (at settingRef) labelMenu() []widgets.MenuItem {
	return slices.Concat([]widgets.MenuItem{at.resetItem()}, at.clipboardItems(), at.menu)
}

// clipboardItems copy and paste all of the setting or list item, as YAML.
func (at settingRef) clipboardItems() []widgets.MenuItem {
	w := at.form.w
	clipboard := fyne.CurrentApp().Clipboard()
	noun := strings.ToLower(at.setting.Label)
	pasteHelp := "Take the whole setting from YAML text on the clipboard."
	if at.setting.Kind == decl.List {
		pasteHelp = "Add the items on the clipboard to this list."
	}
	if strings.HasSuffix(string(at.path), "]") {
		noun = itemNoun(at)
	}
	return []widgets.MenuItem{
		{Label: "Copy " + noun, Help: "Copy all of it as YAML text, for another setting, effect or program.", Action: func() {
			clipboard.SetContent(w.Document().Copy(at.path))
		}},
		{Label: "Paste " + noun, Help: pasteHelp, Action: func() {
			if err := w.Document().PasteEach(at.paths(), clipboard.Content()); err != nil {
				w.Report(workspace.Failure, "Not pasted: "+err.Error())
			}
		}},
	}
}
