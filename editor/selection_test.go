package editor_test

import (
	"image"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

const threeColours = `version: 1
emitters:
  - {name: red, rate: 5, tint: "#c80000"}
  - {name: green, rate: 5, tint: "#006400", start: 0.1}
  - {name: blue, rate: 5, tint: "#0000c8", start: 0.3}
`

func darkenAndDelaySeveral(t *testing.T, program string) {
	e := driver.Start(t, program, write(t, t.TempDir(), "three.fx.yaml", threeColours))
	pause(e)
	e.Press("ctrl+a")
	e.Click("inspector.selection.brightness")
	e.Click("adjust.amount")
	e.Enter("50")
	e.Click("adjust.done")
	darkened := func(s driver.State) bool {
		rows := s.Effect.Emitters
		return rows[0].Tint.From.R == 100 && rows[1].Tint.From.G == 50 && rows[2].Tint.From.B == 100
	}
	e.Until("each to be half as bright", darkened)

	from := e.Centre("inspector.start")
	e.Drag(from, from.Add(image.Pt(30, 0)), "each to start later by as much", func(s driver.State) bool {
		rows := s.Effect.Emitters
		return rows[0].Start > 0 && math.Abs(rows[1].Start-rows[0].Start-0.1) < 1e-6 && math.Abs(rows[2].Start-rows[0].Start-0.3) < 1e-6
	})
	e.Press("ctrl+z")
	e.Until("one undo to take back the delay, with all still selected", func(s driver.State) bool {
		return s.Effect.Emitters[0].Start == 0 && s.Effect.Emitters[2].Start == 0.3 && darkened(s) && s.Shows("inspector.selection.brightness")
	})
}
