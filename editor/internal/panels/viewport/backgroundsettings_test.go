package viewport

import (
	"image/color"
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
)

func TestTheNextStartHasTheSameBackgroundAndResolution(t *testing.T) {
	file := filepath.Join(t.TempDir(), "settings.json")
	settings.Load(file)
	t.Cleanup(func() { settings.Load("") })
	p := newTestInput(t).panel
	for i, b := range readyBackgrounds {
		p.backdrop.setBackground(b.background)
		p.preview.ToggleFullResolution()
		if err := settings.Flush(); err != nil {
			t.Fatal(err)
		}
		settings.Load(file)
		p = newTestInput(t).panel
		if p.backdrop.background != b.background || p.preview.FullResolution() != (i%2 == 0) {
			t.Errorf("%s came back as %v, with full resolution %v", b.name, p.backdrop.background, p.preview.FullResolution())
		}
	}
}

func TestAVersion1BackgroundIsRecalled(t *testing.T) {
	settings.Load("../../files/settings/testdata/version1.json")
	t.Cleanup(func() { settings.Load("") })
	if got, want := recallBackground(), (background{color: color.NRGBA{R: 20, G: 60, B: 100, A: 255}, checker: true}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
