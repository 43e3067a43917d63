package raster_test

import (
	"image"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render/raster"
)

func BenchmarkShield(b *testing.B) {
	frame, picture := materialtest.Shield(), image.NewRGBA(image.Rect(0, 0, 512, 512))
	renderer := raster.Renderer{Workers: 1}
	for b.Loop() {
		clear(picture.Pix)
		renderer.Draw(picture, &frame)
	}
}
