package filepick

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
)

func TestEscapeClosesThePickerWhereverTabHasLed(t *testing.T) {
	for tabs := range 5 {
		r := newRig(t)
		window := test.NewTempWindow(t, container.NewStack()) // Fields find their canvas through its window.
		window.Resize(r.canvas.Size())
		r.canvas = window.Canvas()
		t.Setenv("FXEDITOR_PICKER", "own")
		r.show(true)
		r.next()
		for range tabs {
			r.canvas.FocusNext()
		}
		// The first may only end the typing in a field; with no focus, the key router closes the dialog.
		for range 2 {
			if focused := r.canvas.Focused(); focused != nil {
				focused.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
			}
		}
		if focused := r.canvas.Focused(); focused != nil {
			t.Errorf("after %d tabs, a %T keeps the keys", tabs, focused)
		}
	}
}

func TestAMissingFolderIsNamedInPlainWords(t *testing.T) {
	_, err := list(filepath.Join(t.TempDir(), "gone"), nil)
	if want := `there is no folder "gone"`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
