package raster

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// enlarge makes each pixel a square block, in the memory of a spare picture if there is one.
func enlarge(spare, from *image.RGBA, times int) *image.RGBA {
	if spare == nil {
		spare = &image.RGBA{}
	}
	size := from.Rect.Size().Mul(times)
	*spare = image.RGBA{Pix: reuse.Resized(spare.Pix, 4*size.X*size.Y), Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	for y := range from.Rect.Dy() {
		small := from.Pix[y*from.Stride:]
		block := spare.Pix[y*times*spare.Stride:][:times*spare.Stride]
		for x := range from.Rect.Dx() {
			for sample := x * times; sample < (x+1)*times; sample++ {
				*(*[4]byte)(block[4*sample:]) = [4]byte(small[4*x:])
			}
		}
		for row := 1; row < times; row++ {
			copy(block[row*spare.Stride:], block[:spare.Stride])
		}
	}
	return spare
}

// reduce gives each pixel the mean of its block.
func reduce(into, from *image.RGBA, times int) {
	count := uint32(times * times)
	for y := range into.Rect.Dy() {
		for x := range into.Rect.Dx() {
			r, g, b, a := count/2, count/2, count/2, count/2
			for row := y * times; row < (y+1)*times; row++ {
				for run := from.Pix[row*from.Stride+4*x*times:][:4*times]; len(run) >= 4; run = run[4:] {
					r, g, b, a = r+uint32(run[0]), g+uint32(run[1]), b+uint32(run[2]), a+uint32(run[3])
				}
			}
			*(*[4]byte)(into.Pix[y*into.Stride+4*x:]) = [4]byte{byte(r / count), byte(g / count), byte(b / count), byte(a / count)}
		}
	}
}
