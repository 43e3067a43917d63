package bloom

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// padding is how many black texels a pass may read beyond those that hold light.
const padding = 3

// A level holds the part of a reduced picture that light can reach.
type level struct {
	// planes are red, green and blue, row by row.
	planes [3][]float32
	// held is the texels that the planes have.
	held image.Rectangle
	// lit is those that the way down fills, and glowing those that the way up does.
	lit, glowing image.Rectangle
}

// reset makes the level hold some texels, all black.
func (l *level) reset(held image.Rectangle) {
	l.held = held
	for i := range l.planes {
		l.planes[i] = reuse.Resized(l.planes[i], held.Dx()*held.Dy())
		clear(l.planes[i])
	}
}

// row gives the part of a row that lies in a rectangle's columns.
func (l *level) row(plane, y int, columns image.Rectangle) []float32 {
	return l.planes[plane][(y-l.held.Min.Y)*l.held.Dx()+columns.Min.X-l.held.Min.X:][:columns.Dx()]
}
