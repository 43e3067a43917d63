package viewport

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestDraggingTheExportRectangle(t *testing.T) {
	// 50 pixels to a unit, with the origin at (200, 200).
	view := orbit.Default(true)
	view.Target = orbit.Vector{}
	screen := orbit.Screen{View: view.Zoomed(view.Height()/8, 0, 0), Width: 400, Height: 400}
	before := effect.Rectangle{Y: 1, Width: 4, Height: 4}
	crop := exportCrop{Path: "exports[0]", Right: orbit.Vector{1, 0, 0}, Up: orbit.Vector{0, 1, 0}, Rectangle: before, Shown: before}
	for name, c := range map[string]struct {
		from, to [2]float64
		snap     bool
		want     effect.Rectangle
	}{
		"a side leaves the others":     {[2]float64{300, 150}, [2]float64{350, 170}, false, effect.Rectangle{X: 0.5, Y: 1, Width: 5, Height: 4}},
		"a corner moves two sides":     {[2]float64{100, 50}, [2]float64{150, 150}, false, effect.Rectangle{X: 0.5, Width: 3, Height: 2}},
		"the outline moves the whole":  {[2]float64{150, 250}, [2]float64{175, 200}, false, effect.Rectangle{X: 0.5, Y: 2, Width: 4, Height: 4}},
		"a side stops at its opposite": {[2]float64{300, 150}, [2]float64{0, 150}, false, effect.Rectangle{X: -1.995, Y: 1, Width: 0.01, Height: 4}},
		"Ctrl snaps":                   {[2]float64{300, 150}, [2]float64{341, 150}, true, effect.Rectangle{X: 0.5, Y: 1, Width: 5, Height: 4}},
	} {
		t.Run(name, func(t *testing.T) {
			from := orbit.Point{X: c.from[0], Y: c.from[1]}
			drag := cropDrag{crop, crop.partAt(from, screen), screen, from}
			_, fx := drag.to(&effect.Effect{Exports: []effect.Export{effect.NewExport()}}, orbit.Point{X: c.to[0], Y: c.to[1]}, c.snap)
			if got := *fx.Exports[0].Rectangle; got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}
