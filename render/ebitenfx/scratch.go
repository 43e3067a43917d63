package ebitenfx

import (
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"
)

// A scratch is an image that passes use from its top left, and that is kept from one draw to the next.
type scratch struct {
	image *ebiten.Image
	// needed is the largest size asked for since the last trim.
	needed image.Point
}

// sized gives the image, at no less than a size. Its pixels may be anything.
func (s *scratch) sized(size image.Point) *ebiten.Image {
	// Ebitengine rounds up to these anyway, and a growing effect then seldom needs a new image.
	size = image.Pt(powerOfTwo(size.X), powerOfTwo(size.Y))
	s.needed = larger(s.needed, size)
	if s.image != nil {
		held := s.image.Bounds().Size()
		if size = larger(size, held); size == held {
			return s.image
		}
		s.image.Deallocate()
	}
	s.image = newImage(size)
	return s.image
}

// cleared gives the image, with all four channels 0 within a rectangle.
func (s *scratch) cleared(rect image.Rectangle) *ebiten.Image {
	picture := s.sized(rect.Max)
	drawRect(picture, rect, clearShader(), &clearing)
	return picture
}

var clearing = ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy}

// trim frees an image that is larger than any pass has needed since the last trim. It reports whether
// one is still held.
func (s *scratch) trim() (held bool) {
	if s.image != nil && s.image.Bounds().Size() != s.needed {
		s.image.Deallocate()
		s.image = nil
	}
	s.needed = image.Point{}
	return s.image != nil
}

// newImage keeps out of Ebitengine's shared atlas. Its origin is then 0, which leaves a vertex's UV all
// its precision, and it is never moved.
func newImage(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func powerOfTwo(atLeast int) int { return 1 << bits.Len(uint(max(atLeast, 16)-1)) }

func larger(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }
