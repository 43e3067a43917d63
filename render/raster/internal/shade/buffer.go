package shade

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

// A Buffer has a float for each pixel of a picture. Only the part that is drawn on is ever cleared.
type Buffer struct {
	// Values has the pixel (x, y) at y·Stride + x. Those outside Covered may be anything.
	Values  []float32
	Stride  int
	Covered image.Rectangle
	blank   float32
}

// Reset gives the buffer a size, and the value that pixels start with.
func (b *Buffer) Reset(size image.Point, blank float32) {
	// Kernels write back what lies beyond a span, which must not be in another worker's row.
	stride := size.X + columns.Lanes
	*b = Buffer{Values: reuse.Resized(b.Values, stride*size.Y), Stride: stride, blank: blank}
}

// Cover grows Covered to hold a rectangle.
func (b *Buffer) Cover(area image.Rectangle) {
	old := b.Covered
	b.Covered = old.Union(area)
	if b.Covered == old {
		return
	}
	for y := b.Covered.Min.Y; y < b.Covered.Max.Y; y++ {
		row := b.from(0, y)
		if y < old.Min.Y || y >= old.Max.Y {
			b.erase(row[b.Covered.Min.X:b.Covered.Max.X])
		} else {
			b.erase(row[b.Covered.Min.X:old.Min.X])
			b.erase(row[old.Max.X:b.Covered.Max.X])
		}
	}
}

func (b *Buffer) erase(values []float32) {
	if b.blank == 0 {
		clear(values)
		return
	}
	for i := range values {
		values[i] = b.blank
	}
}

// from gives a row, from one of its pixels on.
func (b *Buffer) from(x, y int) []float32 { return b.Values[y*b.Stride+x : (y+1)*b.Stride] }
