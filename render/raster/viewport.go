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
	axis := func(row int) geometry.Vec3 {
		v := geometry.Vec3Of(&[3]float32{view[row], view[4+row], view[8+row]})
		if length := math.Sqrt(v.Dot(v)); length > 0 {
			return geometry.Vec3{X: v.X / length, Y: v.Y / length, Z: v.Z / length}
		}
		return geometry.Vec3{}
	}
	world := geometry.Matrix{X: column(0), Y: column(1), Z: column(2), Origin: column(3)}
	return viewport{
		Projection: geometry.NewProjection(world, axis(0), axis(1), axis(2)),
		size:       size, halfWidth: float64(size.X) / 2, halfHeight: float64(size.Y) / 2,
	}
}

// pixels gives a place's distances from the picture's top left corner, times its w.
func (l *viewport) pixels(p geometry.Vec4) geometry.Vec3 {
	return geometry.Vec3{X: float64((p.W + p.X) * l.halfWidth), Y: float64((p.W - p.Y) * l.halfHeight), Z: p.W}
}
