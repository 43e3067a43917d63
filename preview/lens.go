//go:build cgo

package preview

import (
	"math"

	"github.com/fxeditor/fxeditor/render"
)

// A lens is a camera in the form that the shaders take.
type lens struct {
	worldToClip [16]float32
	right, up   [3]float32
}

func newLens(camera render.Camera, aspect float32) lens {
	view, projection := camera.ViewMatrix(), camera.ProjectionMatrix(aspect)
	l := lens{right: unitRow(view, 0), up: unitRow(view, 1)}
	for i := range l.worldToClip {
		row, column := i%4, i/4
		for k := range 4 {
			l.worldToClip[i] += projection[4*k+row] * view[4*column+k]
		}
	}
	return l
}

// unitRow drops a view's scale, so that a game's zoom enlarges particles with everything else.
func unitRow(view [16]float32, row int) [3]float32 {
	x, y, z := view[row], view[4+row], view[8+row]
	length := float32(math.Sqrt(float64(x*x + y*y + z*z)))
	if length == 0 {
		return [3]float32{}
	}
	return [3]float32{x / length, y / length, z / length}
}

// upsideDown suits reading back: OpenGL gives the bottom row first, and an image wants the top.
func (l lens) upsideDown() lens {
	for column := range 4 {
		l.worldToClip[4*column+1] *= -1
	}
	return l
}
