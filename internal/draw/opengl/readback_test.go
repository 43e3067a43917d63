//go:build cgo

package opengl

import (
	"image"
	"image/color"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

func TestEveryRowIsReadBackAndNothingBeside(t *testing.T) {
	for _, height := range []int{1, 3, 4, 5, 9, 31} {
		stripes := image.NewRGBA(image.Rect(0, 0, 1, height))
		for y := range height {
			stripes.SetRGBA(0, y, color.RGBA{R: uint8(8 * y), A: 255})
		}
		canvas := image.NewRGBA(image.Rect(-1, -1, 2, height+1))
		mustDraw(t, canvas.SubImage(stripes.Rect).(*image.RGBA), &scenery.Scene{Backdrop: stripes})
		for y := -1; y <= height; y++ {
			for x := -1; x <= 1; x++ {
				if got, want := canvas.RGBAAt(x, y), stripes.RGBAAt(x, y); got != want {
					t.Errorf("of %d rows, pixel (%d, %d) is %v, want %v", height, x, y, got, want)
				}
			}
		}
	}
}
