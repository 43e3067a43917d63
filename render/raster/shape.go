package raster

import (
	"image"
	"math"
	"slices"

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
	// shaded is its place in the Renderer's list of that name, or else plainShape. Only a plain shape has
	// the fields that follow.
	shaded int
	// affine is set if perspective does not show on it. The gradients then give the values; otherwise
	// they are to be divided by inverseW.
	affine    bool
	inverseW  gradient
	gradients [plainVaryings]gradient
	// tint is the colour of the whole shape if uniformTint is set. It then has no gradients for colour.
	uniformTint bool
	tint        [4]float64
}

const plainShape = -1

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
	bounds := r.viewport.bounds(r.points[first:])
	a, b, c := corners[0], corners[1], corners[2]
	var fit fitter
	if bounds.Empty() || !fit.start(&r.viewport, a, b, c) {
		r.points = r.points[:first]
		return
	}
	index := len(r.shapes)
	// The shape is stored field by field: a literal would be built on the stack and copied.
	r.shapes = slices.Grow(r.shapes, 1)[:index+1]
	s := &r.shapes[index]
	s.batch, s.instance = batch, instance
	s.firstPoint, s.endPoint = first, len(r.points)
	s.top, s.bottom = bounds.Min.Y, bounds.Max.Y
	if r.program == nil {
		s.shaded = plainShape
		s.fit(&fit, a, b, c)
	} else {
		s.shaded = r.fitShaded(&fit, bounds, a, b, c)
	}
	if r.program != nil || r.target.HasLight {
		r.touched = r.touched.Union(bounds)
	}
	for tile := bounds.Min.Y / tileRows; tile*tileRows < bounds.Max.Y; tile++ {
		r.tiles[tile] = append(r.tiles[tile], int32(index))
	}
}

// firstPixel gives the first whose centre is at or after a place in subpixels.
func firstPixel(at float64) int { return int(math.Ceil(at / subpixels)) }

// bounds gives the pixels whose centres an outline may hold.
func (l *viewport) bounds(outline []point) image.Rectangle {
	left, top, right, bottom := math.MaxInt, math.MaxInt, 0, 0
	for _, p := range outline {
		x, y := firstPixel(p.x), firstPixel(p.y)
		left = min(left, x)
		top = min(top, y)
		right = max(right, x)
		bottom = max(bottom, y)
	}
	return image.Rectangle{Min: image.Pt(max(left, 0), max(top, 0)), Max: image.Pt(min(right, l.size.X), min(bottom, l.size.Y))}
}

// A fitter finds the gradients of values that are known at three corners.
type fitter struct {
	// Dotted with a pixel's (x, y, 1), these give 1 and the shares of the second and third corners, each
	// over w. The last two are still to be multiplied by scale.
	whole, ofB, ofC geometry.Vec3
	scale           float64
	affine          bool
}

// start reports whether there are any gradients. It divides no corner by its w, so corners behind the
// camera serve as well as others.
func (f *fitter) start(l *viewport, a, b, c *corner) bool {
	origin := l.pixels(a.at)
	toB, toC := l.pixels(b.at.Add(a.at.Scale(-1))), l.pixels(c.at.Add(a.at.Scale(-1)))
	whole := toB.Cross(toC)
	f.ofB = toC.Cross(origin)
	f.ofC = origin.Cross(toB)
	volume := origin.Dot(whole)
	f.scale = 1 / volume
	if !exact.Finite(volume) || !exact.Finite(f.scale) {
		return false
	}
	f.affine = math.Abs(toB.Z)+math.Abs(toC.Z) <= affineTolerance*origin.Z
	if f.affine {
		f.scale *= origin.Z
		f.whole = geometry.Vec3{Z: 1}
	} else {
		f.whole = whole.Scale(f.scale)
	}
	return true
}

func (f *fitter) inverseW() gradient { return gradient{f.whole.X, f.whole.Y, f.whole.Z} }

// gradients finds those of some values, from a list of them for each corner.
func (f *fitter) gradients(into []gradient, a, b, c []float64) {
	for i := range into {
		weights := geometry.Vec3{X: a[i], Y: (b[i] - a[i]) * f.scale, Z: (c[i] - a[i]) * f.scale}
		into[i] = gradient{
			weights.Dot(geometry.Vec3{X: f.whole.X, Y: f.ofB.X, Z: f.ofC.X}),
			weights.Dot(geometry.Vec3{X: f.whole.Y, Y: f.ofB.Y, Z: f.ofC.Y}),
			weights.Dot(geometry.Vec3{X: f.whole.Z, Y: f.ofB.Z, Z: f.ofC.Z}),
		}
	}
}

// fit gives a plain shape its gradients.
func (s *shape) fit(f *fitter, a, b, c *corner) {
	s.affine = f.affine
	s.inverseW = f.inverseW()
	s.tint = [4]float64(a.values[red:])
	s.uniformTint = s.tint == [4]float64(b.values[red:]) && s.tint == [4]float64(c.values[red:])
	count := plainVaryings
	if s.uniformTint {
		count = red
	}
	f.gradients(s.gradients[:count], a.values[:], b.values[:], c.values[:])
}
