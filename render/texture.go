package render

import (
	"image"
	"image/draw"
	"sync"
)

// A Texture is a picture with premultiplied colours. It never changes, so it
// can be shared freely, and renderers recognise it by its address.
type Texture struct {
	pixels *image.RGBA
	// smaller are the levels after the first, made when one is first asked for.
	smaller []*image.RGBA
	shrink  sync.Once
	opaque  bool
	scan    sync.Once
}

// NewTexture copies a picture. An empty one gives a single transparent pixel.
func NewTexture(picture image.Image) *Texture {
	bounds := picture.Bounds()
	pixels := image.NewRGBA(image.Rect(0, 0, max(bounds.Dx(), 1), max(bounds.Dy(), 1)))
	if paletted, ok := picture.(*image.Paletted); ok {
		copyPaletted(pixels, paletted)
	} else {
		draw.Draw(pixels, pixels.Rect, picture, bounds.Min, draw.Src)
	}
	return &Texture{pixels: pixels}
}

// copyPaletted converts each colour once, where package draw would for every pixel. Most built-in textures have a palette.
func copyPaletted(to *image.RGBA, from *image.Paletted) {
	var colors [256][4]uint8
	for i, c := range from.Palette[:min(len(from.Palette), len(colors))] {
		r, g, b, a := c.RGBA()
		colors[i] = [4]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
	}
	for y := range from.Rect.Dy() {
		for x := range from.Rect.Dx() {
			*(*[4]uint8)(to.Pix[y*to.Stride+4*x:]) = colors[from.Pix[y*from.Stride+x]]
		}
	}
}

// Size gives the texture's width and height in pixels.
func (t *Texture) Size() (w, h int) { return t.pixels.Rect.Dx(), t.pixels.Rect.Dy() }

// Image gives the texture's own pixels, tightly packed from the top left, for
// a renderer to read. They must not be changed.
func (t *Texture) Image() *image.RGBA { return t.pixels }

// Opaque reports whether every pixel is.
func (t *Texture) Opaque() bool {
	t.scan.Do(func() { t.opaque = t.pixels.Opaque() })
	return t.opaque
}
