package raster

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/render"
)

// affineTolerance is the share by which w may vary across a shape that is drawn without perspective.
const affineTolerance = 1e-5

// A shape is a quad or a triangle, laid out on the picture.
type shape struct {
	batch *render.Batch
	// instance is nil on a strip.
	instance             *render.Instance
	firstPoint, endPoint int
	// top and bottom are its first row and the one after its last.
	top, bottom int
	// affine is set if perspective does not show on it. The gradients then give the values; otherwise
	// they are to be divided by inverseW.
	affine    bool
	inverseW  gradient
	gradients [varyings]gradient
	// tint is the colour of the whole shape if uniformTint is set. It then has no gradients for colour.
	uniformTint bool
	tint        [4]float64
}

// A gradient is a value that changes evenly across the picture, in pixels from its top left corner.
type gradient struct{ across, down, origin float64 }

func (r *gradient) at(x, y float64) float64 {
	return float64(r.across*x) + (float64(r.down*y) + r.origin)
}

// add lays out a flat, convex shape. Its values are those of the first three corners.
func (r *Renderer) add(batch *render.Batch, instance *render.Instance, corners ...*corner) {
	if len(r.shapes) == maxShapes {
		r.flush()
	}
	first := len(r.points)
	r.points = r.viewport.outline(r.points, corners)
	top, bottom := r.viewport.rows(r.points[first:])
	if top < bottom {
		r.shapes = append(r.shapes, shape{batch: batch, instance: instance, firstPoint: first, endPoint: len(r.points), top: top, bottom: bottom})
		index := len(r.shapes) - 1
		if r.shapes[index].fit(&r.viewport, corners[0], corners[1], corners[2]) {
			for tile := top / tileRows; tile*tileRows < bottom; tile++ {
				r.tiles[tile] = append(r.tiles[tile], int32(index))
			}
			return
		}
		r.shapes = r.shapes[:index]
	}
	r.points = r.points[:first]
}

// firstPixel gives the first whose centre is at or after a place in subpixels.
func firstPixel(at float64) int { return int(math.Ceil(at / subpixels)) }

// rows gives those in which an outline may hold the centre of a pixel.
func (l *viewport) rows(outline []point) (top, bottom int) {
	left, top, right, bottom := math.MaxInt, math.MaxInt, 0, 0
	for _, p := range outline {
		x, y := firstPixel(p.x), firstPixel(p.y)
		left = min(left, x)
		top = min(top, y)
		right = max(right, x)
		bottom = max(bottom, y)
	}
	if max(left, 0) >= min(right, l.size.X) {
		return 0, 0
	}
	return max(top, 0), min(bottom, l.size.Y)
}

// fit finds the gradients, and reports whether there are any. It divides no corner by its w, so corners
// behind the camera serve as well as others.
func (s *shape) fit(l *viewport, a, b, c *corner) bool {
	origin := l.pixels(a.at)
	toB, toC := l.pixels(b.at.Add(a.at.Scale(-1))), l.pixels(c.at.Add(a.at.Scale(-1)))
	// Dotted with a pixel's (x, y, 1), these give 1 and the shares of b and c, each over w and times volume.
	whole := toB.Cross(toC)
	ofB := toC.Cross(origin)
	ofC := origin.Cross(toB)
	volume := origin.Dot(whole)
	scale := 1 / volume
	if !exact.Finite(volume) || !exact.Finite(scale) {
		return false
	}
	s.affine = math.Abs(toB.Z)+math.Abs(toC.Z) <= affineTolerance*origin.Z
	if s.affine {
		scale *= origin.Z
		whole = geometry.Vec3{Z: 1}
	} else {
		whole = geometry.Vec3{X: whole.X * scale, Y: whole.Y * scale, Z: whole.Z * scale}
	}
	s.inverseW = gradient{whole.X, whole.Y, whole.Z}

	s.tint = [4]float64(a.values[red:])
	s.uniformTint = s.tint == [4]float64(b.values[red:]) && s.tint == [4]float64(c.values[red:])
	count := varyings
	if s.uniformTint {
		count = red
	}
	for i, value := range a.values[:count] {
		weights := geometry.Vec3{X: value, Y: (b.values[i] - value) * scale, Z: (c.values[i] - value) * scale}
		s.gradients[i] = gradient{
			weights.Dot(geometry.Vec3{X: whole.X, Y: ofB.X, Z: ofC.X}),
			weights.Dot(geometry.Vec3{X: whole.Y, Y: ofB.Y, Z: ofC.Y}),
			weights.Dot(geometry.Vec3{X: whole.Z, Y: ofB.Z, Z: ofC.Z}),
		}
	}
	return true
}
