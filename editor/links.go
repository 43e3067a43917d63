package editor

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/filemenu"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/panels/emitters"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/settingsform"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// connectLinks joins the panels that show links and variants to the File menu, which reads and opens them.
func (w *window) connectLinks() {
	w.inspector.SetLinkActions(settingsform.LinkActions{Open: w.files.OpenLinked, PickFile: w.files.PickLinkedFile, ShiftHue: w.shiftHueOf})
	w.emitters.MoreToAdd = command.Group{Commands: w.addLinkCommands()}.Items
	// Over the presets, so that it hides neither the effect nor the new link.
	w.files.ChangesAt = func() fyne.Position { return widgets.PositionOf(w.library.Content).AddXY(2*style.Gap, style.Gap) }
}

func (w *window) shiftHueOf(row int) { w.emitters.Adjust(emitters.ShiftHueOf(row)) }

func (w *window) addLinkCommands() []command.Command {
	return []command.Command{
		{Label: "Link to an effect…", Keys: keys(ctrl(fyne.KeyL)), Run: w.files.PickAndLink,
			Help: "Play another effect's file in this one, and follow its changes. You can also drop one on this list."},
		{Label: "Add with changes…", Keys: keys(ctrl(fyne.KeyL).Shifted()), Run: w.files.PickAndLinkChanged,
			Help: "Link to an effect, waiting for a trigger or at another size or hue."},
	}
}

func (w *window) selectedLink() (link int, ok bool) {
	return document.LinkOf(w.ws.Effect(), w.ws.Selected())
}

// linkCommands are for the selected row, in the Emitter menu.
func (w *window) linkCommands() []command.Command {
	onLink := func(run func(link int)) func() {
		return func() {
			link, _ := w.selectedLink()
			run(link)
		}
	}
	hasLink := func() bool {
		_, ok := w.selectedLink()
		return ok
	}
	canUnpack := func() bool {
		link, ok := w.selectedLink()
		return ok && link == w.ws.Selected() && document.LinkedSource(w.ws.Effect(), link) != nil
	}
	return []command.Command{
		{Label: "Open its file", Keys: keys(ctrl(fyne.KeyReturn)), Run: onLink(w.files.OpenLinked), Possible: hasLink,
			Help: "Edit the linked effect itself, in its own tab."},
		{Label: "Unpack into a copy", Run: onLink(func(link int) { w.ws.Document().Unpack(link) }), Possible: canUnpack,
			Help: "Turn the link into a group of this effect's own, which no longer follows the file."},
	}
}

// dropLink links to an effect file that was dropped on the emitter list, and reports whether it was.
func (w *window) dropLink(path string, at fyne.Position) bool {
	list := widgets.Rect{Position: widgets.PositionOf(w.emitters.Content), Size: w.emitters.Content.Size()}
	if !filemenu.IsEffectFile(path) || !list.Contains(at) {
		return false
	}
	w.files.Link(path)
	return true
}
