package editor_test

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func makePixelArt(t *testing.T, program string) {
	e := start(t, program)
	sheet := func(s driver.State) effect.Export { return s.Effect.Exports[len(s.Effect.Exports)-1] }
	e.Click("menubar.export")
	e.Click("export.add")
	e.Click("menu.Sprite sheet")
	for _, typed := range [][2]string{{"size.width", "32"}, {"frames", "8"}} {
		e.Click("export." + typed[0])
		e.Enter(typed[1])
	}
	e.Perform("click", "--repeat", "20", "--delay", "10", "5") // The wheel brings up the settings below.
	e.Click("export.alphaThreshold")
	e.Enter("0.3")
	e.Click("export.inview")
	before := e.Until("the view to show the export", func(s driver.State) bool {
		return sheet(s).Frames == 8 && sheet(s).AlphaThreshold == 0.3 && s.Shows("viewport.badge")
	})
	e.Click("export.close")
	e.Until("it to outlast the panel", func(s driver.State) bool { return !s.Shows("export.inview") && s.Shows("viewport.badge") })
	e.Press("shift+x")
	if after := e.Until("the live effect again", func(s driver.State) bool { return !s.Shows("viewport.badge") }); after.Text != before.Text {
		t.Errorf("the view changed the effect:\n%s", after.Text)
	}
}
