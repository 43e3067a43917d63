package editor

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/panels/emitters"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/settingsform"
)

func (w *window) connectSelection() {
	w.inspector.SetSelectionActions(settingsform.SelectionActions{Brightness: w.brightenSelection, ShiftHue: w.shiftHueOfSelection, Group: w.emitters.Group})
}

func (w *window) selectAllCommand() command.Command {
	return command.Command{Label: "Select all", Keys: keys(ctrl(fyne.KeyA)), Run: w.ws.SelectAll,
		Help: "Select every row of the selected one's group, or of the effect. Again, it takes in the next group out."}
}

func (w *window) shiftHueOfSelection() {
	w.emitters.Adjust(emitters.ShiftHueOf(w.ws.SelectedRows()...))
}

func (w *window) brightenSelection() {
	w.emitters.Adjust(emitters.BrightnessOf(w.ws.SelectedRows()...))
}
