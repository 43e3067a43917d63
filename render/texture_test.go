package render

import (
	"image"
	"image/color"
	"testing"
)

func TestTextureIsAPremultipliedCopy(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(5, 5, 8, 7))
	picture.SetNRGBA(5, 5, color.NRGBA{255, 100, 0, 51})
	texture := NewTexture(picture)
	picture.SetNRGBA(5, 5, color.NRGBA{})
	if w, h := texture.Size(); w != 3 || h != 2 {
		t.Errorf("size is %d×%d, want 3×2", w, h)
	}
	if got, want := texture.Image().RGBAAt(0, 0), (color.RGBA{51, 20, 0, 51}); got != want {
		t.Errorf("top left is %v, want %v", got, want)
	}
}
