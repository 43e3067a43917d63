package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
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

func TestPalettedTextureHasThePixelsThatDrawGives(t *testing.T) {
	whole := image.NewPaletted(image.Rect(0, 0, 18, 18), nil)
	for i := range 256 {
		whole.Palette = append(whole.Palette, color.NRGBA{uint8(i * 7), uint8(255 - i), 255, uint8(i)})
	}
	for i := range whole.Pix {
		whole.Pix[i] = uint8(i)
	}
	part := whole.SubImage(image.Rect(1, 2, 18, 17))
	want := image.NewRGBA(image.Rect(0, 0, 17, 15))
	draw.Draw(want, want.Rect, part, part.Bounds().Min, draw.Src)
	if got := NewTexture(part).Image(); !slices.Equal(got.Pix, want.Pix) {
		t.Errorf("got %v, want %v", got.Pix, want.Pix)
	}
}
