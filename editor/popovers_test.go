package editor_test

import (
	"image"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

func pressPastPopovers(t *testing.T, program string) {
	e := start(t, program)
	open := func(opener string) {
		e.Click(opener)
		e.Until(opener+" to open something", func(s driver.State) bool { return s.Popovers == 1 })
	}
	for i, opener := range []string{"inspector.tint", "inspector.colorOverLife", "inspector.shape.type", "viewport.statistics", "curve.shapes", "menubar.View"} {
		open(opener)
		setRate(e, string(rune('1'+i)), float64(1+i))
	}

	open("inspector.tint")
	from := e.Centre("inspector.rate")
	e.Drag(from, from.Add(image.Pt(40, 0)), "a drag to begin past the picker", func(s driver.State) bool {
		return s.Popovers == 0 && s.Effect.Emitters[s.Selected].Rate.Min > 6
	})

	open("inspector.tint")
	e.Click("inspector.tint")
	e.Press("BackSpace") // It would do nothing if the picker had opened again.
	e.Until("the opener to close its picker, and Backspace to delete the emitter", func(s driver.State) bool {
		return s.Popovers == 0 && s.Effect.EmitterIndex("flames") < 0
	})
}
