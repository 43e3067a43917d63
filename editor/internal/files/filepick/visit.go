package filepick

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick/native"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// desktopInUse belongs to the UI thread.
var desktopInUse bool

// A visit is one use of the desktop's picker. That is a window apart, so a card holds
// the editor meanwhile: the path must go to the document that it was asked for.
type visit struct {
	Request
	canvas  fyne.Canvas
	picked  func(path string)
	desktop native.Picker

	card        *widgets.Popover
	closePicker context.CancelFunc
	over        bool
}

func (v *visit) begin() {
	ctx, cancel := context.WithCancel(context.Background())
	desktopInUse, v.closePicker = true, cancel
	v.showCard()
	owner := ownerOf(v.canvas)
	go func() {
		then := v.ask(ctx, owner)
		post(func() { v.finish(then) })
	}()
}

func (v *visit) showCard() {
	const waiting = "The file picker is open in another window."
	if !v.desktop.Closable {
		text := widgets.NewText(waiting, style.Text)
		text.Alignment = fyne.TextAlignCenter
		v.card = widgets.ShowModal(v.canvas, text, fyne.NewSize(320, 56))
		v.card.OnClosed = v.showCard // Only the picker can end the visit.
		return
	}
	v.card = dialog.Ask(v.canvas, v.Title, waiting,
		dialog.Answer{Label: "Pick here instead", Action: func() { v.fallBack("") }}, dialog.Answer{Label: "Cancel"})
	v.card.OnClosed = v.end
}

func (v *visit) end() {
	desktopInUse, v.over = false, true
	v.closePicker()
}

// ask waits for the user off the UI thread, and returns what is then to be done on it.
func (v *visit) ask(ctx context.Context, owner uintptr) (then func()) {
	chosen, err := v.desktop.Pick(ctx, native.Request{Title: v.Title, Folder: v.Folder, Name: v.suggestion(), Endings: v.Endings, Saving: v.Saving, Owner: owner})
	var found target
	if err == nil {
		found, err = resolve(v.Request, v.Folder, chosen)
	}
	if found.isFolder {
		err = fmt.Errorf("%s is a folder", filepath.Base(found.path))
	}
	pick := func() { v.picked(found.path) }
	switch {
	case errors.Is(err, native.ErrCancelled):
		return func() {}
	case err != nil:
		return func() { v.fallBack(err.Error()) }
	case v.Saving && found.exists && found.path != filepath.Clean(chosen):
		// The desktop asked about the name as it was typed, without its ending.
		return func() { askToReplace(v.canvas, found.path, pick) }
	}
	return pick
}

// suggestion leaves a double ending off. Desktops select all but the last one, so
// that typing over fire.fx.yaml would give hit.yaml.
func (v *visit) suggestion() string {
	if !v.Saving || strings.Count(v.Endings[0], ".") < 2 {
		return v.Name
	}
	stem := strings.TrimSuffix(v.Name, v.Endings[0])
	if _, err := os.Stat(filepath.Join(v.Folder, stem)); err == nil {
		return v.Name // The stem would mean that other file or folder.
	}
	return stem
}

func (v *visit) fallBack(why string) { showOwn(v.canvas, v.Request, v.picked, why) }

func (v *visit) finish(then func()) {
	if v.over {
		return
	}
	// Fyne would take a question that came meanwhile away with the card, unanswered.
	if above, ok := v.canvas.Overlays().Top().(*widgets.Popover); ok && above != v.card {
		closed := above.OnClosed
		above.OnClosed = func() {
			if closed != nil {
				closed()
			}
			post(func() { v.finish(then) })
		}
		return
	}
	v.card.OnClosed = v.end
	v.card.Close()
	then()
}
