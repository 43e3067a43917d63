package raster

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/render"
)

// A place is a point or a direction in clip space.
type place struct{ x, y, z, w float64 }

func (p place) times(k float64) place {
	return place{float64(p.x * k), float64(p.y * k), float64(p.z * k), float64(p.w * k)}
}

func (p place) plus(q place) place { return place{p.x + q.x, p.y + q.y, p.z + q.z, p.w + q.w} }

// A vector is a direction in the world.
type vector [3]float64

func vectorOf(v [3]float32) vector { return vector{float64(v[0]), float64(v[1]), float64(v[2])} }

func (v vector) dot(o vector) float64 {
	return float64(v[0]*o[0]) + float64(v[1]*o[1]) + float64(v[2]*o[2])
}

// A basis takes three coordinates to clip space.
type basis struct{ x, y, z, origin place }

func (b *basis) direction(v vector) place {
	return b.x.times(v[0]).plus(b.y.times(v[1])).plus(b.z.times(v[2]))
}

func (b *basis) point(v vector) place { return b.direction(v).plus(b.origin) }

// A viewport is a camera and the size of its picture.
type viewport struct {
	world basis
	// facing has the camera's right, up and back for its axes.
	facing                basis
	back                  vector
	size                  image.Point
	halfWidth, halfHeight float64
}

func newViewport(camera render.Camera, size image.Point) viewport {
	view, projection := camera.ViewMatrix(), camera.ProjectionMatrix(float32(size.X)/float32(size.Y))
	column := func(i int) (sum place) {
		for k, weight := range view[4*i:][:4] {
			p := projection[4*k:]
			sum = sum.plus(place{float64(p[0]), float64(p[1]), float64(p[2]), float64(p[3])}.times(float64(weight)))
		}
		return sum
	}
	// A view's scale is dropped, so that a game's zoom enlarges particles with everything else.
	axis := func(row int) vector {
		v := vectorOf([3]float32{view[row], view[4+row], view[8+row]})
		if length := math.Sqrt(v.dot(v)); length > 0 {
			return vector{v[0] / length, v[1] / length, v[2] / length}
		}
		return vector{}
	}
	l := viewport{
		world: basis{column(0), column(1), column(2), column(3)}, back: axis(2),
		size: size, halfWidth: float64(size.X) / 2, halfHeight: float64(size.Y) / 2,
	}
	l.facing = basis{x: l.world.direction(axis(0)), y: l.world.direction(axis(1)), z: l.world.direction(l.back)}
	return l
}

// pixels gives a place's distances from the picture's top left corner, times its w.
func (l *viewport) pixels(p place) vector {
	return vector{float64((p.w + p.x) * l.halfWidth), float64((p.w - p.y) * l.halfHeight), p.w}
}
