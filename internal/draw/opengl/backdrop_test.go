//go:build cgo

package opengl

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

func TestABackdropFillsThePictureTheRightWayUp(t *testing.T) {
	sky, ground := color.RGBA{B: 255, A: 255}, color.RGBA{G: 128, A: 255}
	picture := image.NewRGBA(image.Rect(0, 0, 160, 80))
	draw.Draw(picture, picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 0, 160, 40), image.NewUniform(sky), image.Point{}, draw.Src)
	expect(t, paint(t, scenery.Scene{Backdrop: picture}), pixels{{0, 0}: sky, {79, 39}: ground})
	expect(t, paint(t, scenery.Scene{Background: ground}), pixels{{0, 0}: ground})
}
