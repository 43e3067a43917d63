package livepreview

import (
	"image"
	"image/color"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

func TestEachNewBackdropFillsThePictureAtAnyResolution(t *testing.T) {
	var painter softwarePainter
	into := image.NewRGBA(image.Rect(0, 0, 4, 4))
	for _, side := range []int{4, 8} {
		backdrop, want := image.NewRGBA(image.Rect(0, 0, side, side)), color.RGBA{R: uint8(side), A: 255}
		for i := range side * side / 2 {
			backdrop.SetRGBA(i%side, i/side, want)
		}
		painter.paint(into, &scenery.Scene{Backdrop: backdrop})
		if into.RGBAAt(3, 0) != want || into.RGBAAt(0, 3).A != 0 {
			t.Errorf("a backdrop of %d gave %v", side, into.Pix)
		}
	}
}
