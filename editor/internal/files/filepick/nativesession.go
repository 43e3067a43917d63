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

// nativeInUse belongs to the UI thread.
var nativeInUse bool

// A nativeSession is one use of the desktop's picker. That is a separate window, so a modal dialog
// blocks the editor meanwhile: the path must go to the document that it was asked for.
type nativeSession struct {
	Request
	canvas  fyne.Canvas
	picked  func(path string)
	desktop native.Picker

	modal       *widgets.Popover
	closePicker context.CancelFunc
	over        bool
}

func (s *nativeSession) begin() {
	ctx, cancel := context.WithCancel(context.Background())
	nativeInUse = true
	s.closePicker = cancel
	s.showModal()
	owner := ownerOf(s.canvas)
	go func() {
		then := s.ask(ctx, owner)
		post(func() { s.finish(then) })
	}()
}

func (s *nativeSession) showModal() {
	const waiting = "The file picker is open in another window."
	if !s.desktop.Closable {
		text := widgets.NewText(waiting, style.Text)
		text.Alignment = fyne.TextAlignCenter
		s.modal = widgets.ShowModal(s.canvas, text, fyne.NewSize(320, 56))
		s.modal.OnClosed = s.showModal // Only the picker can end the session.
		return
	}
	s.modal = dialog.Ask(s.canvas, s.Title, waiting,
		dialog.Answer{Label: "Pick here instead", Action: func() { s.fallBack("") }}, dialog.Answer{Label: "Cancel"})
	s.modal.OnClosed = s.end
}

func (s *nativeSession) end() {
	nativeInUse = false
	s.over = true
	s.closePicker()
}

// ask waits for the user off the UI thread, and returns what is then to be done on it.
func (s *nativeSession) ask(ctx context.Context, owner uintptr) (then func()) {
	chosen, err := s.desktop.Pick(ctx, native.Request{Title: s.Title, Folder: s.Folder, Name: s.suggestion(), Endings: s.Endings, Saving: s.Saving, Owner: owner})
	var found target
	if err == nil {
		found, err = resolve(s.Request, s.Folder, chosen)
	}
	if found.isFolder {
		err = fmt.Errorf("%s is a folder", filepath.Base(found.path))
	}
	pick := func() { s.picked(found.path) }
	switch {
	case errors.Is(err, native.ErrCancelled):
		return func() {}
	case err != nil:
		return func() { s.fallBack(err.Error()) }
	case s.Saving && found.exists && found.path != filepath.Clean(chosen):
		// The desktop asked about the name as it was typed, without its ending.
		return func() { askToReplace(s.canvas, found.path, pick) }
	}
	return pick
}

// suggestion leaves a double ending off. Desktops select all but the last one, so
// that typing over fire.fx.yaml would give hit.yaml.
func (s *nativeSession) suggestion() string {
	if !s.Saving || strings.Count(s.Endings[0], ".") < 2 {
		return s.Name
	}
	stem := strings.TrimSuffix(s.Name, s.Endings[0])
	if _, err := os.Stat(filepath.Join(s.Folder, stem)); err == nil {
		return s.Name // The stem would mean that other file or folder.
	}
	return stem
}

func (s *nativeSession) fallBack(why string) { showOwn(s.canvas, s.Request, s.picked, why) }

func (s *nativeSession) finish(then func()) {
	if s.over {
		return
	}
	// Fyne would take a question that came meanwhile away with the dialog, unanswered.
	if above, ok := s.canvas.Overlays().Top().(*widgets.Popover); ok && above != s.modal {
		closed := above.OnClosed
		above.OnClosed = func() {
			if closed != nil {
				closed()
			}
			post(func() { s.finish(then) })
		}
		return
	}
	s.modal.OnClosed = s.end
	s.modal.Close()
	then()
}
