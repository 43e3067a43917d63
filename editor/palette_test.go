package editor_test

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

func findAndPickColours(t *testing.T, program string) {
	folder := t.TempDir()
	write(t, folder, "go.mod", "")
	write(t, folder, "other_hit.fx.yaml", redHit)
	e := driver.Start(t, program, write(t, folder, "bolt.fx.yaml", oneEmitter))
	pause(e)
	find := func(query string) {
		e.Press("ctrl+p")
		e.Find("palette.search")
		e.Enter(query)
	}
	takeEyedropper := func() {
		e.Click("color.eyedropper")
		e.Until("the eyedropper", func(s driver.State) bool { return s.Popovers == 2 })
	}
	tint := func(s driver.State) color.NRGBA { return s.Effect.Emitters[0].Tint.From }

	e.Click("inspector.index.Events")
	e.Until("the last group", func(s driver.State) bool { return s.Shows("inspector.events.start") && !s.Shows("inspector.rate") })
	find("rate")
	e.Find("inspector.rate")
	e.Click("viewport.background")
	e.Click("menu.Sky")
	sky := color.NRGBA{R: 0x7f, G: 0xb2, B: 0xe0, A: 0xff}
	e.Until("the sky", func(s driver.State) bool { return s.Top == [3]uint8{sky.R, sky.G, sky.B} })
	inView := e.Find("viewport.3d").Min.Add(image.Pt(0, -3)) // In the corner, clear of the particles.

	e.Click("inspector.tint")
	takeEyedropper()
	e.Press("Escape")
	e.Until("Escape to go back to the picker", func(s driver.State) bool { return s.Popovers == 1 && !s.Dirty })
	takeEyedropper()
	e.MoveTo(inView)
	e.Perform("click", "1")
	e.Until("the sky's colour", func(s driver.State) bool { return s.Popovers == 1 && tint(s) == sky })

	e.Click("color.addSwatch")
	e.Until("the swatch in the project", func(driver.State) bool {
		text, _ := os.ReadFile(filepath.Join(folder, "swatches.gpl")) // It may not be there yet.
		return strings.Contains(string(text), "127 178 224")
	})
	e.Press("ctrl+z")
	e.Until("one undo to take it back", func(s driver.State) bool { return !s.Dirty && s.Popovers == 0 })

	find("other hit")
	e.Until("the project's effect", func(s driver.State) bool { return s.Title == "other_hit.fx.yaml" })
	e.Click("inspector.tint")
	e.Until("the swatch to be used there", func(s driver.State) bool {
		e.Click("color.swatch.0") // It is empty until the file has been read.
		return tint(s) == sky
	})
}
