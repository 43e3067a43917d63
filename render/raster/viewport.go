package raster

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/render"
)

// A viewport is a camera and the size of its picture. It projects to clip space.
type viewport struct {
	geometry.Projection
	size                  image.Point
	halfWidth, halfHeight float64
	eye, back             geometry.Vec3
}

func newViewport(camera render.Camera, size image.Point) viewport {
	view := camera.ViewMatrix()
	projection := camera.ProjectionMatrix(float32(size.X) / float32(size.Y))
	column := func(i int) (sum geometry.Vec4) {
		for k, weight := range view[4*i:][:4] {
			p := projection[4*k:]
			sum = sum.Add(geometry.Vec4{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2]), W: float64(p[3])}.Scale(float64(weight)))
		}
		return sum
	}
	// A view's scale is dropped, so that a game's zoom enlarges particles with everything else.
	var axes [3]geometry.Vec3
	var eye geometry.Vec3
	for row := range axes {
		v := geometry.Vec3Of(&[3]float32{view[row], view[4+row], view[8+row]})
		if length := math.Sqrt(v.Dot(v)); length > 0 {
			axes[row] = geometry.Vec3{X: v.X / length, Y: v.Y / length, Z: v.Z / length}
			eye = eye.Sub(axes[row].Scale(float64(view[12+row]) / length))
		}
	}
	world := geometry.Matrix{X: column(0), Y: column(1), Z: column(2), Origin: column(3)}
	l := viewport{
		Projection: geometry.NewProjection(world, axes[0], axes[1], axes[2]),
		size:       size, halfWidth: float64(size.X) / 2, halfHeight: float64(size.Y) / 2,
		eye: eye, back: axes[2],
	}
	if projection[11] != 0 {
		l.SeenFrom(eye)
	}
	return l
}

// depth gives a point's distance along the camera's axis.
func (l *viewport) depth(world geometry.Vec3) float64 { return l.eye.Sub(world).Dot(l.back) }

// pixels gives a place's distances from the picture's top left corner, times its w.
func (l *viewport) pixels(p geometry.Vec4) geometry.Vec3 {
	return geometry.Vec3{X: float64((p.W + p.X) * l.halfWidth), Y: float64((p.W - p.Y) * l.halfHeight), Z: p.W}
}
