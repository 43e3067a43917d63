package glsl

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/render"
)

// A Camera is a render.Camera in the form that the shaders take.
type Camera struct {
	WorldToClip [16]float32
	// axes are the camera's right, up and back.
	axes [3][3]float32
	// HalfSize is half the viewport's, in pixels.
	HalfSize [2]float32
	// FrontWinding is 1 if OpenGL's front faces run anticlockwise in the finished picture, else −1.
	FrontWinding float32
	// Size is the viewport's, and upward 1 if OpenGL's y runs up the finished picture, else −1.
	Size   image.Point
	upward float32
	// See the shaders' uniforms of these names.
	eye, worldToDistance, depthToDistance [4]float32
}

// NewCamera uses aspect only for a camera without a Projection.
func NewCamera(camera render.Camera, aspect float32, viewport image.Point) Camera {
	view := camera.ViewMatrix()
	projection := camera.ProjectionMatrix(aspect)
	c := Camera{
		axes:         [3][3]float32{unitRow(view, 0), unitRow(view, 1), unitRow(view, 2)},
		HalfSize:     [2]float32{float32(viewport.X) / 2, float32(viewport.Y) / 2},
		FrontWinding: 1,
		Size:         viewport,
		upward:       1,
	}
	for i := range c.WorldToClip {
		row, column := i%4, i/4
		for k := range 4 {
			c.WorldToClip[i] += projection[4*k+row] * view[4*column+k]
		}
	}
	c.setDistances(&view, &projection)
	return c
}

// setDistances drops a view's scale, so that distances are in world units.
func (c *Camera) setDistances(view, projection *[16]float32) {
	var scale float32
	c.eye[3] = 1
	for row, axis := range c.axes {
		scale = view[row]*axis[0] + view[4+row]*axis[1] + view[8+row]*axis[2]
		for i, part := range axis {
			c.eye[i] -= part * view[12+row] / scale
		}
	}
	back := c.axes[2]
	c.worldToDistance = [4]float32{-back[0], -back[1], -back[2], -view[14] / scale}
	if !c.perspective() {
		c.eye = [4]float32{back[0], back[1], back[2]}
	}

	// A point at z in the view has the depth d, where 2·d − 1 = (a·z + b) / (g·z + e). This solves for −z,
	// with a divisor that is above 0 for what lies before the camera.
	a, b, g, e := projection[10], projection[14], projection[11], projection[15]
	c.depthToDistance = [4]float32{2 * e / scale, -(e + b) / scale, 2 * g, -(g + a)}
	if c.depthToDistance[2]/2+c.depthToDistance[3] < 0 {
		for i := range c.depthToDistance {
			c.depthToDistance[i] *= -1
		}
	}
}

// fromTop gives a part of the viewport with its rows counted from the finished picture's top.
func (c *Camera) fromTop(area image.Rectangle) image.Rectangle {
	if c.upward > 0 {
		area.Min.Y, area.Max.Y = c.Size.Y-area.Max.Y, c.Size.Y-area.Min.Y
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
func (c *Camera) perspective() bool {
	return c.WorldToClip[3] != 0 || c.WorldToClip[7] != 0 || c.WorldToClip[11] != 0
}

// UpsideDown suits reading back: OpenGL gives the bottom row first, and an image wants the top.
func (c Camera) UpsideDown() Camera {
	for column := range 4 {
		c.WorldToClip[4*column+1] *= -1
	}
	c.FrontWinding *= -1
	c.upward *= -1
	return c
}
