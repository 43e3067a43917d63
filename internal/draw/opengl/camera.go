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
	// size is the viewport's, and upward 1 if OpenGL's y runs up the finished picture, else −1.
	size   image.Point
	upward float32
	// See the shaders' uniforms of these names.
	eye, worldToDistance, depthToDistance [4]float32
}

func newCameraUniforms(camera render.Camera, aspect float32, viewport image.Point) cameraUniforms {
	view := camera.ViewMatrix()
	projection := camera.ProjectionMatrix(aspect)
	l := cameraUniforms{
		axes:         [3][3]float32{unitRow(view, 0), unitRow(view, 1), unitRow(view, 2)},
		halfSize:     [2]float32{float32(viewport.X) / 2, float32(viewport.Y) / 2},
		frontWinding: 1,
		size:         viewport,
		upward:       1,
	}
	for i := range l.worldToClip {
		row, column := i%4, i/4
		for k := range 4 {
			l.worldToClip[i] += projection[4*k+row] * view[4*column+k]
		}
	}
	l.setDistances(&view, &projection)
	return l
}

// setDistances drops a view's scale, so that distances are in world units.
func (l *cameraUniforms) setDistances(view, projection *[16]float32) {
	var scale float32
	l.eye[3] = 1
	for row, axis := range l.axes {
		scale = view[row]*axis[0] + view[4+row]*axis[1] + view[8+row]*axis[2]
		for i, part := range axis {
			l.eye[i] -= part * view[12+row] / scale
		}
	}
	back := l.axes[2]
	l.worldToDistance = [4]float32{-back[0], -back[1], -back[2], -view[14] / scale}
	if !l.perspective() {
		l.eye = [4]float32{back[0], back[1], back[2]}
	}

	// A point at z in the view has the depth d, where 2·d − 1 = (a·z + b) / (c·z + e). This solves for −z,
	// with a divisor that is above 0 for what lies before the camera.
	a, b, c, e := projection[10], projection[14], projection[11], projection[15]
	l.depthToDistance = [4]float32{2 * e / scale, -(e + b) / scale, 2 * c, -(c + a)}
	if l.depthToDistance[2]/2+l.depthToDistance[3] < 0 {
		for i := range l.depthToDistance {
			l.depthToDistance[i] *= -1
		}
	}
}

// fromTop gives a part of the viewport with its rows counted from the finished picture's top.
func (l *cameraUniforms) fromTop(area image.Rectangle) image.Rectangle {
	if l.upward > 0 {
		area.Min.Y, area.Max.Y = l.size.Y-area.Max.Y, l.size.Y-area.Min.Y
	}
	return area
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
	l.upward *= -1
	return l
}
