//go:build cgo

package opengl

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/render"
)

// A cameraUniforms is a camera in the form that the shaders take.
type cameraUniforms struct {
	worldToClip [16]float32
	// axes are the camera's right, up and back.
	axes [3][3]float32
	// halfSize is half the viewport's, in pixels.
	halfSize [2]float32
	// frontWinding is 1 if OpenGL's front faces run anticlockwise in the finished picture, else −1.
	frontWinding float32
}

func newCameraUniforms(camera render.Camera, aspect float32, viewport image.Point) cameraUniforms {
	view := camera.ViewMatrix()
	projection := camera.ProjectionMatrix(aspect)
	l := cameraUniforms{
		axes:         [3][3]float32{unitRow(view, 0), unitRow(view, 1), unitRow(view, 2)},
		halfSize:     [2]float32{float32(viewport.X) / 2, float32(viewport.Y) / 2},
		frontWinding: 1,
	}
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

// perspective reports whether things shrink with distance.
func (l *cameraUniforms) perspective() bool {
	return l.worldToClip[3] != 0 || l.worldToClip[7] != 0 || l.worldToClip[11] != 0
}

// upsideDown suits reading back: OpenGL gives the bottom row first, and an image wants the top.
func (l cameraUniforms) upsideDown() cameraUniforms {
	for column := range 4 {
		l.worldToClip[4*column+1] *= -1
	}
	l.frontWinding *= -1
	return l
}
