package curveedit

import (
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
)

// clipboardKey copies or pastes the whole curve, and reports whether the key was for that.
func (p *panel) clipboardKey(key fyne.KeyName) bool {
	w := p.workspace
	clipboard := fyne.CurrentApp().Clipboard()
	switch {
	case len(p.current.curves) == 0:
		return false
	case key == command.KeyCopy:
		clipboard.SetContent(w.Document().Copy(p.current.path))
		w.Report(workspace.Notice, "Copied the curve of "+strings.ToLower(p.current.title())+".")
	case key == command.KeyPaste:
		if err := w.Document().PasteEach(w.SelectedRows().Paths(w.Effect(), p.current.path), clipboard.Content()); err != nil {
			w.Report(workspace.Failure, "No curve pasted: "+err.Error())
		} else {
			p.plot.fit()
		}
	default:
		return false
	}
	return true
}
