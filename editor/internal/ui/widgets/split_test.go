package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestAYieldingPanelIsHiddenOnlyWhileThereIsNoRoom(t *testing.T) {
	test.NewTempApp(t)
	panel, rest := &canvas.Rectangle{}, &canvas.Rectangle{}
	panel.SetMinSize(fyne.NewSize(100, 10))
	rest.SetMinSize(fyne.NewSize(200, 10))
	split := NewSplit(Right, 100, panel, rest)
	split.Yields = true
	for _, c := range []struct {
		width, rest float32
		shown       bool
	}{{301, 200, true}, {300, 300, false}, {400, 299, true}} {
		split.Resize(fyne.NewSize(c.width, 50))
		if panel.Visible() != c.shown || rest.Size().Width != c.rest || split.MinSize().Width != 301 {
			t.Errorf("%g wide: shown %v, with %g for the rest and a least of %v", c.width, panel.Visible(), rest.Size().Width, split.MinSize())
		}
	}
}
