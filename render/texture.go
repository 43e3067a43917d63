package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"sync"
)

// maxTextureSide is the longest side that DecodeTexture accepts, in pixels: 256 MB when square.
const maxTextureSide = 8192

// A Texture is a picture with premultiplied colours. It never changes, so it
// can be shared freely, and renderers recognise it by its address.
type Texture struct {
	pixels *image.RGBA
	// smaller are the levels after the first, made when one is first asked for.
	smaller []*image.RGBA
	shrink  sync.Once
}

// NewTexture copies a picture. An empty one gives a single transparent pixel.
func NewTexture(picture image.Image) *Texture {
	bounds := picture.Bounds()
	pixels := image.NewRGBA(image.Rect(0, 0, max(bounds.Dx(), 1), max(bounds.Dy(), 1)))
	draw.Draw(pixels, pixels.Rect, picture, bounds.Min, draw.Src)
	return &Texture{pixels: pixels}
}

// Size gives the texture's width and height in pixels.
func (t *Texture) Size() (w, h int) { return t.pixels.Rect.Dx(), t.pixels.Rect.Dy() }

// Image gives the texture's own pixels, tightly packed from the top left, for
// a renderer to read. They must not be changed.
func (t *Texture) Image() *image.RGBA { return t.pixels }

type textureFormat struct {
	name, signature string
	measure         func(io.Reader) (image.Config, error)
	decode          func(io.Reader) (image.Image, error)
}

// Not image.Decode: what loads must not depend on which formats a game happens to register.
var textureFormats = []textureFormat{
	{"PNG", "\x89PNG\r\n\x1a\n", png.DecodeConfig, png.Decode},
	{"JPEG", "\xff\xd8\xff", jpeg.DecodeConfig, jpeg.Decode},
}

// DecodeTexture reads a PNG or JPEG image. One with a side of more than 8192
// pixels is refused before any room is made for it.
func DecodeTexture(r io.Reader) (*Texture, error) {
	start := make([]byte, 8)
	n, err := io.ReadFull(r, start)
	switch {
	case errors.Is(err, io.EOF):
		return nil, errors.New("the file is empty")
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, err
	}
	for _, format := range textureFormats {
		if bytes.HasPrefix(start[:n], []byte(format.signature)) {
			return format.read(io.MultiReader(bytes.NewReader(start[:n]), r))
		}
	}
	return nil, errors.New("not a PNG or JPEG image")
}

func (f textureFormat) read(r io.Reader) (*Texture, error) {
	var header bytes.Buffer
	size, err := f.measure(io.TeeReader(r, &header))
	if err != nil {
		return nil, f.explain(err)
	}
	if size.Width > maxTextureSide || size.Height > maxTextureSide {
		return nil, fmt.Errorf("the image is %d×%d pixels; the most is %d a side", size.Width, size.Height, maxTextureSide)
	}
	picture, err := f.decode(io.MultiReader(&header, r))
	if err != nil {
		return nil, f.explain(err)
	}
	return NewTexture(picture), nil
}

func (f textureFormat) explain(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the %s image is cut short: %w", f.name, err)
	}
	return fmt.Errorf("the %s image cannot be read: %w", f.name, err)
}
