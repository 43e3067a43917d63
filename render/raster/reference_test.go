package raster_test

import (
	"image"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

// This file works pixels out the slow, plain way, from the comments in package render.

// An rgba is premultiplied, and 1 is white.
type rgba [4]float64

func (c rgba) times(k float64) rgba { return rgba{c[0] * k, c[1] * k, c[2] * k, c[3] * k} }

func (c rgba) plus(d rgba) rgba { return rgba{c[0] + d[0], c[1] + d[1], c[2] + d[2], c[3] + d[3]} }

func (c rgba) by(d rgba) rgba { return rgba{c[0] * d[0], c[1] * d[1], c[2] * d[2], c[3] * d[3]} }

func (c rgba) towards(d rgba, share float64) rgba { return c.times(1 - share).plus(d.times(share)) }

func (c rgba) withAlpha(a float64) rgba { return rgba{c[0], c[1], c[2], a} }

func (c rgba) brightness() float64 { return max(c[0], c[1], c[2]) }

func saturate(x float64) float64 { return min(max(x, 0), 1) }

func pixelAt(picture *image.RGBA, x, y int) rgba {
	c := picture.RGBAAt(x, y)
	return rgba{float64(c.R), float64(c.G), float64(c.B), float64(c.A)}.times(1.0 / 255)
}

func wrapTexel(texel, size int, wrap render.Wrap) int {
	switch wrap {
	case render.WrapRepeat:
		return (texel%size + size) % size
	case render.WrapMirror:
		texel = wrapTexel(texel, 2*size, render.WrapRepeat)
		return min(texel, 2*size-1-texel)
	default:
		return min(max(texel, 0), size-1)
	}
}

// bilinear reads a picture, or a part of one, at a place from 0 to 1.
func bilinear(picture *image.RGBA, u, v float64, wrapU, wrapV render.Wrap) rgba {
	size := picture.Rect.Size()
	x, y := u*float64(size.X)-0.5, v*float64(size.Y)-0.5
	left, top := math.Floor(x), math.Floor(y)
	at := func(right, down int) rgba {
		return pixelAt(picture, picture.Rect.Min.X+wrapTexel(int(left)+right, size.X, wrapU), picture.Rect.Min.Y+wrapTexel(int(top)+down, size.Y, wrapV))
	}
	return at(0, 0).towards(at(1, 0), x-left).towards(at(0, 1).towards(at(1, 1), x-left), y-top)
}

func clamped(texture *render.Texture, u, v float64) rgba {
	return bilinear(texture.Image(), u, v, render.WrapClamp, render.WrapClamp)
}

func repeated(texture *render.Texture, u, v float64) rgba {
	return bilinear(texture.Image(), u, v, render.WrapRepeat, render.WrapRepeat)
}

// signed gives one part of a layer's vector.
func signed(value, whole float64) float64 {
	v := 2*value - whole
	return math.Copysign(max(math.Abs(v)-1.0/255, 0), v)
}

// expectPixels compares each pixel with what a function gives for its centre, from 0 to 1 across and down
// the picture. The function gives NaN for a pixel that lies too near an edge in the formula to judge.
func expectPixels(t *testing.T, picture *image.RGBA, want func(u, v float64) rgba) {
	t.Helper()
	const tolerance = 2.0 / 255
	size, judged := picture.Rect.Size(), 0
	for y := range size.Y {
		for x := range size.X {
			got, wanted := pixelAt(picture, x, y), want((float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y))
			if math.IsNaN(wanted[0]) {
				continue
			}
			judged++
			for c := range got {
				if !(math.Abs(got[c]-saturate(wanted[c])) <= tolerance) {
					t.Fatalf("the pixel at (%d, %d) is %.1f, want %.1f", x, y, got.times(255), wanted.times(255))
				}
			}
		}
	}
	if judged < size.X*size.Y*3/4 {
		t.Fatalf("only %d pixels were judged", judged)
	}
}

var tooNear = rgba{math.NaN()}
