package editor

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/panels/exportpanel"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
)

// connectExportView lets the view show the export's frame at the playhead.
func (w *window) connectExportView() {
	w.exports.ConnectView(w.viewport.ShowExportFrame)
	w.preview.Subscribe(livepreview.Moved, func() { w.exports.SetPlayhead(w.preview.Time()) })
}

func (w *window) exportViewCommand() command.Command {
	return command.Command{
		Label: "As exported", Keys: keys(plain(fyne.KeyX).Shifted()), Run: w.exports.ToggleInView, On: w.exports.InView, Help: exportpanel.InViewHelp,
	}
}
