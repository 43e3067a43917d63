package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// shapeSamples is how many births stand for a shape that has to be traced.
const shapeSamples = 4096

// offsetShape gives the emitter a shape that lies away from its centre, and reports whether it could.
// The emitter itself cannot move there, as its particles would then circle the wrong point.
func (c *spawnConverter) offsetShape(s emissionShape, central centralMotion) bool {
	births := s.samples()
	for i, birth := range births {
		births[i] = c.mirrored(c.projected(birth.times(s.stretch).plus(s.offset)).minus(c.centre))
	}
	if c.flat && s.kind != "point" {
		c.mask(births)
		c.note(draft.Approximated, "emission_shape_offset", "particles are born on a picture of the moved shape, %s", c.emitter.Shape.Texture)
		return true
	}
	if !c.sector(births, central) {
		return false
	}
	if s.kind != "point" {
		c.note(draft.Approximated, "emission_shape_offset", "a sector of a cylinder round the node stands for the moved shape")
	}
	return true
}

// sector fits an arc round the centre to some births, unless they reach more than half way round it.
func (c *spawnConverter) sector(births []vector, central centralMotion) bool {
	var middle vector
	for _, birth := range births {
		middle = middle.plus(birth.scaled(1 / float64(len(births))))
	}
	axis := central.axis()
	if c.flat || c.inPlane && axis == (vector{}) {
		axis = vector{0, 0, 1}
	} else if axis == (vector{}) {
		axis = middle.unit(vector{1, 0, 0}).perpendicular()
	}
	outward := middle.minus(axis.scaled(middle.dot(axis))).unit(vector{})
	var radii, angles, heights []float64
	for _, birth := range births {
		x, y := birth.dot(outward), birth.dot(axis.cross(outward))
		if x <= 0 {
			return false
		}
		radii = append(radii, math.Hypot(x, y))
		angles = append(angles, math.Atan2(y, x))
		heights = append(heights, birth.dot(axis))
	}
	radius := fitRange(radii)
	angle := fitRange(angles)
	height := fitRange(heights)

	s := &c.emitter.Shape
	s.Type = effect.ShapeCircle
	s.From = effect.FromEdge
	s.Radius = between(max(radius.from, 0), radius.to)
	s.Arc = constant((angle.to - angle.from) / degree)
	start := outward.rotated(axis, angle.from)
	if c.flat {
		c.tilt = basis{start, axis.cross(start), axis}
		return true
	}
	c.tilt = aroundY(axis, start)
	if depth := tidy(height.to - height.from); depth > 0 {
		s.Type = effect.ShapeCylinder
		s.Height = constant(depth)
	}
	c.centre = c.centre.plus(c.mirrored(axis.scaled(height.middle())))
	if central.radial() && math.Abs(height.middle()) > 0.01*radius.to {
		c.note(draft.Approximated, "emission_shape_offset", "along the axis of the orbit, it moves the centre of radial motion too")
	}
	return true
}

// fitRange gives the uniform range with the mean and the variance of some values.
func fitRange(values []float64) quantity {
	var middle, variance float64
	for _, value := range values {
		middle += value / float64(len(values))
	}
	for _, value := range values {
		variance += (value - middle) * (value - middle) / float64(len(values))
	}
	half := math.Sqrt(3 * variance)
	return quantity{from: middle - half, to: middle + half}
}

// samples gives births spread over a shape as Godot spreads them, before its stretch and offset.
func (s emissionShape) samples() (births []vector) {
	switch s.kind {
	case "point":
		return []vector{{}}
	case "points":
		return append(births, s.points...)
	}
	// Multiples of these fractions fill a cube evenly: the R3 low-discrepancy sequence.
	steps := vector{0.8191725134, 0.6710436067, 0.5497004779}
	for i := range shapeSamples {
		var u vector
		for axis, step := range steps {
			_, u[axis] = math.Modf(0.5 + step*float64(i))
		}
		births = append(births, s.at(u))
	}
	return births
}

// at gives the birth for three numbers from 0 to 1.
func (s emissionShape) at(u vector) vector {
	centred := u.scaled(2).minus(vector{1, 1, 1})
	angle := 2 * math.Pi * u[0]
	switch s.kind {
	case "box":
		return centred.times(s.extents)
	case "ring":
		radius := math.Sqrt(s.inner*s.inner + u[1]*(s.radius*s.radius-s.inner*s.inner))
		return s.axis.perpendicular().rotated(s.axis, angle).scaled(radius).plus(s.axis.scaled(centred[2] * s.height / 2))
	}
	across := math.Sqrt(1 - centred[1]*centred[1])
	surface := vector{across * math.Cos(angle), across * math.Sin(angle), centred[1]}.scaled(s.radius)
	if s.kind == "sphere" {
		return surface.scaled(u[2])
	}
	return surface
}
