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
		backgroundCache, want := image.NewRGBA(image.Rect(0, 0, side, side)), color.RGBA{R: uint8(side), A: 255}
		for i := range side * side / 2 {
			backgroundCache.SetRGBA(i%side, i/side, want)
		}
		painter.paint(into, &scenery.Scene{Backdrop: backgroundCache})
		if into.RGBAAt(3, 0) != want || into.RGBAAt(0, 3).A != 0 {
			t.Errorf("a backdrop of %d gave %v", side, into.Pix)
		}
	}
}
