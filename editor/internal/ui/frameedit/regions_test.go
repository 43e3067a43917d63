package frameedit

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

func TestRegionsAreDraggedOnTheTexture(t *testing.T) {
	type rects = []image.Rectangle
	start := image.Rect(10, 10, 30, 30) // shown at twice the size
	for name, c := range map[string]struct {
		from, to fyne.Position
		want     rects
	}{
		"the middle moves it":     {fyne.NewPos(40, 40), fyne.NewPos(50, 60), rects{image.Rect(15, 20, 35, 40)}},
		"it stays on the texture": {fyne.NewPos(40, 40), fyne.NewPos(900, -900), rects{image.Rect(80, 0, 100, 20)}},
		"an edge resizes it":      {fyne.NewPos(62, 40), fyne.NewPos(82, 90), rects{image.Rect(10, 10, 40, 30)}},
		"a corner leaves a pixel": {fyne.NewPos(20, 20), fyne.NewPos(150, 150), rects{image.Rect(29, 29, 30, 30)}},
		"an empty place draws":    {fyne.NewPos(160, 160), fyne.NewPos(100, 120), rects{start, image.Rect(50, 60, 80, 80)}},
	} {
		t.Run(name, func(t *testing.T) {
			test.NewTempApp(t)
			var got rects
			gestures := 0
			r := NewRegions(func(frames rects) { got = frames }, func() { gestures++ })
			r.SetFrames(image.NewRGBA(image.Rect(0, 0, 100, 100)), rects{start})
			test.NewTempWindow(t, r)
			r.Resize(fyne.NewSquareSize(200))
			press := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: c.from}, Button: desktop.MouseButtonPrimary}
			r.MouseDown(press)
			r.Dragged(dragTo(c.to))
			r.MouseUp(press)
			r.DragEnd()
			if !slices.Equal(got, c.want) || gestures != 1 {
				t.Errorf("got %v in %d gestures, want %v in one", got, gestures, c.want)
			}
		})
	}
}
