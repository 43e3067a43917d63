package viewport

import (
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/settings"
)

func TestTheNextStartHasTheSameBackgroundAndResolution(t *testing.T) {
	file := filepath.Join(t.TempDir(), "settings.json")
	settings.Load(file)
	t.Cleanup(func() { settings.Load("") })
	p := newTestPad(t).panel
	for i, b := range readyBackgrounds {
		p.setBackground(b.background)
		p.stage.ToggleFullResolution()
		if err := settings.Flush(); err != nil {
			t.Fatal(err)
		}
		settings.Load(file)
		if p = newTestPad(t).panel; p.background != b.background || p.stage.FullResolution() != (i%2 == 0) {
			t.Errorf("%s came back as %v, with full resolution %v", b.name, p.background, p.stage.FullResolution())
		}
	}
}
