package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/exact"
)

// A ShapeKind is a kind of region in which particles are born.
type ShapeKind uint8

// The kinds of shape. Each is evenly covered.
const (
	// Point emits along +Y.
	Point ShapeKind = iota
	// Circle is a disc in XZ, or in XY in 2D. It emits outwards.
	Circle
	// Sphere emits outwards. In 2D it is a Circle.
	Sphere
	// Box emits along +Y.
	Box
	// Cone emits from a disc, and opens along +Y.
	Cone
	shapeKindCount
)

// A Shape is where particles are born, and which way they set off. The zero Shape is a point.
type Shape struct {
	Kind ShapeKind
	// Radius is 1 by default. For a cone it is that of the base.
	Radius Range
	// Angle lies between a cone's axis and its side.
	Angle Range
	// Size is a box's whole width, height and depth, each 1 by default.
	Size [3]Range
}

func (s *Shape) fillDefaults() {
	s.Radius = s.Radius.or(1)
	for axis := range s.Size {
		s.Size[axis] = s.Size[axis].or(1)
	}
}

func (s *Shape) audit(a *audit) {
	a.require(s.Kind < shapeKindCount, "Shape.Kind", "one of the kinds of shape")
	a.atLeast("Shape.Radius", s.Radius, 0)
	a.require(s.Angle.low >= 0 && s.Angle.high <= float32(math.Pi), "Shape.Angle", "from 0 to π")
	for _, side := range s.Size {
		a.atLeast("Shape.Size", side, 0)
	}
}

var up = Vec3{Y: 1}

// sample gives one particle's place and direction, in the emitter's frame.
func (s *Shape) sample(d *dice, serial uint32, flat bool) (position, direction Vec3) {
	switch s.Kind {
	case Circle, Sphere:
		radius := d.pick(s.Radius, chooseRadius, serial)
		if s.Kind == Circle || flat {
			direction = around(d.roll(choosePlaceA, serial), flat)
			return direction.Scale(radius * exact.Sqrt(d.roll(choosePlaceB, serial))), direction
		}
		direction = tilted(d.roll(choosePlaceA, serial), 1-float32(2*d.roll(choosePlaceB, serial)))
		// The largest of three even numbers is spread as the cube root of one.
		depth := max(d.roll(choosePlaceC, serial), d.roll(choosePlaceD, serial), d.roll(choosePlaceE, serial))
		return direction.Scale(radius * depth), direction
	case Box:
		share := Vec3{d.roll(choosePlaceA, serial) - 0.5, d.roll(choosePlaceB, serial) - 0.5, 0}
		if !flat {
			share.Z = d.roll(choosePlaceC, serial) - 0.5
		}
		return share.times(d.pickAxes(&s.Size, chooseExtentX, serial)), up
	case Cone:
		return s.sampleCone(d, serial, flat)
	}
	return Vec3{}, up
}

// sampleCone leans each particle outwards by how far out it starts, so that paths do not cross.
func (s *Shape) sampleCone(d *dice, serial uint32, flat bool) (position, direction Vec3) {
	radius, turns := d.pick(s.Radius, chooseRadius, serial), d.pick(s.Angle, chooseAngle, serial)/exact.Turn
	out := d.roll(choosePlaceB, serial)
	if flat {
		out = float32(2*out) - 1
		sin, cos := exact.SinCos(float32(turns * out))
		return Vec3{X: float32(radius * out)}, Vec3{X: sin, Y: cos}
	}
	// 1 − cos from the half angle, which keeps its precision in a narrow cone.
	half, _ := exact.SinCos(float32(turns / 2))
	drop := float32(2 * half * half * out)
	side := around(d.roll(choosePlaceA, serial), false)
	direction = side.Scale(exact.Sqrt(max(drop*(2-drop), 0)))
	direction.Y = 1 - drop
	return side.Scale(radius * exact.Sqrt(out)), direction
}

// around gives a direction anticlockwise from +X: in XY if flat, and else in XZ, seen from above.
func around(turns float32, flat bool) Vec3 {
	sin, cos := exact.SinCos(turns)
	if flat {
		return Vec3{X: cos, Y: sin}
	}
	return Vec3{X: cos, Z: -sin}
}

// tilted gives the direction that lies some turns about +Y and has the given Y.
func tilted(turns, y float32) Vec3 {
	direction := around(turns, false).Scale(exact.Sqrt(max(1-float32(y*y), 0)))
	direction.Y = y
	return direction
}
