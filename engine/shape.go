package engine

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A ShapeKind is a kind of region in which particles are born.
type ShapeKind uint8

// The kinds of shape. Each is evenly covered, and so is its edge.
const (
	// ShapePoint emits along +Y.
	ShapePoint ShapeKind = iota
	// ShapeCircle is a disc in XZ, or in XY in 2D. It emits outwards.
	ShapeCircle
	// ShapeSphere emits outwards. In 2D it is a whole circle.
	ShapeSphere
	// ShapeBox emits along +Y.
	ShapeBox
	// ShapeCone emits from a disc, and opens along +Y. Its edge is that disc's rim.
	ShapeCone
	// ShapeLine lies along X, Size[0] long, and emits along +Y. Its edge is its two ends.
	ShapeLine
	// ShapeRing is a circle with a hole of InnerRadius. Its edge is both rims.
	ShapeRing
	// ShapeRectangle lies in XZ, or in XY in 2D. It emits along +Y.
	ShapeRectangle
	// ShapeHemisphere is the +Y half of a sphere. Its edge is its dome.
	ShapeHemisphere
	// ShapeCylinder is centred and stands along Y. It emits away from that axis, and its edge is its
	// curved side. In 2D it is a rectangle, whose edge is its left and right sides.
	ShapeCylinder
	// ShapeTorus is a tube bent round a circle, and emits away from the tube's centre. In 2D it is a ring.
	ShapeTorus
	// ShapeMask is a Mask's solid pixels, centred in XY and stretched to Size, with row 0 at the top.
	// It emits along +Y. Its edge is the pixels that lie beside, above or below a clear one.
	ShapeMask
	// ShapeMesh is a Surface, multiplied by Size. It emits along its normals, and has no edge. In 2D it is
	// flattened on to XY.
	ShapeMesh
	shapeKindCount
)

// A Shape is where particles are born, and which way they set off. The zero Shape is a point.
// Each particle samples its own value from each Range.
type Shape struct {
	Kind ShapeKind
	// Edge keeps births to the rim or surface.
	Edge bool
	// Even spaces births evenly round the Arc, or along a line or a 2D cone or cylinder: those born
	// together share it out, and those of a rate take turns at EvenCount places, 8 by default.
	Even      bool
	EvenCount int

	// Radius is 1 by default. For a cone it is that of the base, and for a torus it reaches the
	// centre of the tube.
	Radius Range
	// InnerRadius is a ring's other radius; default 0.5. Either may be the larger.
	InnerRadius Range
	// TubeRadius is a torus's; default 0.25.
	TubeRadius Range
	// Height is a cylinder's; default 1.
	Height Range
	// Angle lies between a cone's axis and its side.
	Angle Range
	// Arc keeps part of a circle, ring or torus, or of a 3D cylinder or cone. It runs anticlockwise
	// from +X, seen from +Y in 3D; default a full turn.
	Arc Range
	// Size is the whole extent along X, Y and Z of a box, line, rectangle or mask, each 1 by default.
	Size [3]Range
	// Mask is a ShapeMask's pixels. With none it is a point.
	Mask *Mask
	// KeepAspect makes Size[0] the longer side of the Mask, and keeps its pixels square.
	KeepAspect bool
	// Surface is a ShapeMesh's. With none it is a point.
	Surface *Surface

	Aim Aim
	// Toward is AimFixed's direction; default +Y.
	Toward Vec3
	// Spread scatters the aim evenly over a cone of this half-angle, or over a fan in 2D.
	Spread Range
	// Turn, in 2D, turns the aim anticlockwise.
	Turn Range
	// Align turns each particle so that its +Y lies along its aim, as [Buffers] and its children find it.
	// It cannot change. To draw that turn, give the render.Style Aligned.
	Align bool

	// halfSine spares each birth a sine, if the Angle does not vary; else it is 0.
	halfSine float32
}

func (s *Shape) fillDefaults() {
	s.Radius = s.Radius.or(1)
	s.InnerRadius = s.InnerRadius.or(0.5)
	s.TubeRadius = s.TubeRadius.or(0.25)
	s.EvenCount = cmp.Or(s.EvenCount, 8)
	s.Height = s.Height.or(1)
	s.Arc = s.Arc.or(exact.Turn)
	for axis := range s.Size {
		s.Size[axis] = s.Size[axis].or(1)
	}
	s.halfSine = 0
	if !s.Angle.varies() {
		s.halfSine = sineOfHalf(s.Angle.low / exact.Turn)
	}
}

func (s *Shape) validate(check *validator) {
	check.require(s.Kind < shapeKindCount, "Shape.Kind", "one of the kinds of shape")
	check.require(s.EvenCount > 0, "Shape.EvenCount", "at least 1")
	check.atLeast("Shape.Radius", s.Radius, 0)
	check.atLeast("Shape.InnerRadius", s.InnerRadius, 0)
	check.atLeast("Shape.TubeRadius", s.TubeRadius, 0)
	check.atLeast("Shape.Height", s.Height, 0)
	check.require(s.Angle.low >= 0 && s.Angle.high <= math.Pi, "Shape.Angle", "from 0 to π")
	check.require(s.Arc.low >= 0 && s.Arc.high <= exact.Turn, "Shape.Arc", "from 0 to 2π")
	for _, side := range s.Size {
		check.atLeast("Shape.Size", side, 0)
	}
	check.require(s.Aim <= AimRandom, "Shape.Aim", "one of the aims")
	check.vector("Shape.Toward", s.Toward)
	check.signed("Shape.Turn", s.Turn)
	check.require(s.Spread.low >= 0 && s.Spread.high <= math.Pi, "Shape.Spread", "from 0 to π")
}

const (
	chooseRadius      choice = 17
	chooseAngle       choice = 18
	chooseExtentX     choice = 19
	chooseExtentY     choice = 20
	chooseExtentZ     choice = 21
	choosePlaceA      choice = 22
	choosePlaceB      choice = 23
	choosePlaceC      choice = 24
	choosePlaceD      choice = 25
	choosePlaceE      choice = 26
	chooseInnerRadius choice = 52
	chooseTubeRadius  choice = 53
	chooseShapeHeight choice = 54
	chooseArc         choice = 55
	chooseAimA        choice = 56
	chooseAimB        choice = 57
	chooseSpread      choice = 58
	chooseScatterA    choice = 59
	chooseScatterB    choice = 60
	chooseAimTurn     choice = 73
)

// A sampler makes one particle's choices within a Shape.
type sampler struct {
	*Shape
	rng    *rng
	serial uint32
	flat   bool
	spot   spot
}

func (s *sampler) uniform(c choice) float32 { return s.rng.uniform(c, s.serial) }

func (s *sampler) pick(r Range, c choice) float32 { return s.rng.pick(r, c, s.serial) }

// sample gives one particle's place and direction, in the emitter's frame.
func (s *Shape) sample(d *rng, serial uint32, flat bool, at spot) (position, direction Vec3) {
	one := sampler{s, d, serial, flat, at}
	position, direction = one.place()
	if s.Aim != AimNatural {
		direction = one.aim(position)
	}
	if s.Spread.high > 0 {
		direction = one.scatter(direction)
	}
	if flat && (s.Turn.low != 0 || s.Turn.high != 0) {
		direction = turnedFlat(direction, float32(one.pick(s.Turn, chooseAimTurn)/exact.Turn))
	}
	return position, direction
}

// place gives a place, and the kind's own direction there.
func (s *sampler) place() (position, direction Vec3) {
	switch s.Kind {
	case ShapeCircle:
		return s.disc(s.arc())
	case ShapeSphere, ShapeHemisphere:
		return s.ball()
	case ShapeCone:
		return s.cone()
	case ShapeRing:
		return s.ring()
	case ShapeCylinder:
		return s.cylinder()
	case ShapeTorus:
		return s.torus()
	case ShapeLine:
		return s.line(), up
	case ShapeBox, ShapeRectangle:
		return s.box(), up
	case ShapeMask:
		return s.masked(), up
	case ShapeMesh:
		return s.onSurface()
	}
	return Vec3{}, up
}
