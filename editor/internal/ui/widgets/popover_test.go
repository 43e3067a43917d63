package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestAPressClosesThePopoversThatItMisses(t *testing.T) {
	onOpener := fyne.NewPos(20, 20)
	onPicker := fyne.NewPos(20, 60)
	onMenu := fyne.NewPos(220, 60)
	onField := fyne.NewPos(320, 320)
	for name, c := range map[string]struct {
		at             fyne.Position
		primary, modal bool
		left           int
		clicked        string
	}{
		"on a field":             {onField, true, false, 0, "field"},
		"on the top one":         {onMenu, true, false, 2, ""},
		"on the lower one":       {onPicker, true, false, 1, ""},
		"on the opener":          {onOpener, true, false, 0, ""},
		"right, on the opener":   {onOpener, false, false, 0, "opener"},
		"on a field under cards": {onField, true, true, 1, ""},
	} {
		clicked := ""
		opener, field := NewHotspot("", func() { clicked = "opener" }), NewHotspot("", func() { clicked = "field" })
		Place(opener, 10, 10, 50, 20)
		Place(field, 300, 300, 50, 50)
		window := test.NewTempWindow(t, &fyne.Container{Objects: []fyne.CanvasObject{opener, field}})
		window.SetPadded(false)
		window.Resize(fyne.NewSize(400, 400))
		size := fyne.NewSize(100, 100)
		if c.modal {
			ShowModal(window.Canvas(), &canvas.Rectangle{}, size)
		} else {
			ShowPopoverBelow(opener, &canvas.Rectangle{}, size)
		}
		ShowPopover(window.Canvas(), &canvas.Rectangle{}, fyne.NewPos(200, 40), size)

		ClosePopoversOutside(window.Canvas(), c.at, c.primary)
		test.TapCanvas(window.Canvas(), c.at)
		if left := len(window.Canvas().Overlays().List()); left != c.left || clicked != c.clicked {
			t.Errorf("%s: %d are left, and %q was clicked; want %d and %q", name, left, clicked, c.left, c.clicked)
		}
	}
}
