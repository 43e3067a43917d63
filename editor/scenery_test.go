package editor_test

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

func tryScenery(t *testing.T, program string) {
	e := start(t, program)
	e.Press("g") // The grid's lines could cross the pixels that are looked at.
	plain := e.Until("a plain background", func(s driver.State) bool { return s.Top == s.Bottom })
	blue := func(c [3]uint8) bool { return c[2] > 180 && c[2] > c[0] }

	e.Click("viewport.scenery")
	e.Click("menu.Day")
	e.Until("a blue sky over a grey floor", func(s driver.State) bool { return blue(s.Top) && !blue(s.Bottom) && s.Bottom[0] > 50 })

	e.Press("p", "7")
	e.Until("only floor, from above", func(s driver.State) bool { return !blue(s.Top) && s.Top[0] > 50 })

	e.Press("1", "n")
	e.Until("a night sky", func(s driver.State) bool { return s.Top[0] < 60 && s.Top[2] > s.Top[0]+10 })

	e.Click("viewport.background")
	e.Click("menu.Dark")
	after := e.Until("the plain background again", func(s driver.State) bool { return s.Top == plain.Top && s.Bottom == plain.Bottom })
	if after.Dirty || after.Text != plain.Text {
		t.Errorf("the scenery changed the effect:\n%s", after.Text)
	}
}
