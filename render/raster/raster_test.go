package raster_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

func TestAWorkersPanicReachesTheCallerAndSpoilsNoLaterPicture(t *testing.T) {
	square := render.Instance{Size: [2]float32{9, 9}, Color: color.NRGBA{255, 255, 255, 255}}
	frame := &render.Frame{Batches: []render.Batch{quads(render.Material{Texture: redTexture(1, 200)}, square)}}
	renderer, picture := raster.Renderer{Workers: 4}, image.NewRGBA(image.Rect(0, 0, 64, 64))
	noPixels := &image.RGBA{Rect: picture.Rect, Stride: picture.Stride}
	if panics.Catch(func() { renderer.Draw(noPixels, frame) }) == nil {
		t.Fatal("no panic from a picture without pixels")
	}
	renderer.Draw(picture, &render.Frame{})
	if picture.RGBAAt(32, 32) != (color.RGBA{}) {
		t.Errorf("an empty frame drew %v", picture.RGBAAt(32, 32))
	}
	renderer.Draw(picture, frame)
	if picture.RGBAAt(32, 32).R != 200 {
		t.Errorf("the square is %v", picture.RGBAAt(32, 32))
	}
}
