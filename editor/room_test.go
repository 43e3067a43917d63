package editor

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestTheEmitterListGrowsUnlessItsLineWasDragged(t *testing.T) {
	for settings, want := range map[string][3]float32{
		// A row is 26 high. At 900, the list and the presets share 619.
		"{}": {240, 36 + 13*26, 619 - leastLibraryHeight},
		`{"version": 1, "choices": {"panel.emitters": 200}}`: {200, 200, 200},
	} {
		w, _ := openWith(t, settings)
		for i, emitters := range []int{2, 12, 50} {
			for len(w.ws.Effect().Emitters) < emitters {
				w.ws.Document().AddEmitter()
			}
			if got := w.emitters.Content.Size().Height; got != want[i] {
				t.Errorf("with %s and %d emitters, the list is %v high, want %v", settings, emitters, got, want[i])
			}
		}
	}
}

func TestASmallWindowKeepsRoomForTheViewBesideTheExports(t *testing.T) {
	w, _ := openIn(t, fyne.NewSize(1280, 720), "{}")
	before := w.viewport.Size()
	w.exports.Toggle()
	if got := w.viewport.Size(); got.Width < roomyViewWidth || got.Height < 400 {
		t.Errorf("the view is %v", got)
	}
	w.exports.Toggle()
	if got := w.viewport.Size(); got != before {
		t.Errorf("the view was %v, and is now %v", before, got)
	}
}
