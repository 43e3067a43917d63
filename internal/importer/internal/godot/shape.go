package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// shapeNames lists the values of emission_shape, by Godot's version.
var shapeNames = map[int][]string{
	3: {"point", "surface", "box", "points", "directed", "ring"},
	4: {"point", "sphere", "surface", "box", "points", "directed", "ring"},
}

// An emissionShape is where Godot places births, along the node's own axes.
type emissionShape struct {
	kind                  string
	radius, inner, height float64
	// extents are a box's half sizes, and axis is a ring's.
	extents, axis vector
	points        []vector
	// stretch scales the shape, and offset then moves it.
	stretch, offset vector
}

func (n *particleNode) readShape() emissionShape {
	p := n.process
	names := shapeNames[n.version]
	s := emissionShape{
		kind:    names[int(p.within("emission_shape", 0, 0, float64(len(names)-1)))],
		stretch: p.vector("emission_shape_scale", vector{1, 1, 1}),
		offset:  p.vector("emission_shape_offset", vector{}),
	}
	// Godot keeps the settings of the shapes that are not chosen.
	defer p.skip("emission_sphere_", "emission_box_", "emission_rect_", "emission_ring_", "emission_point", "emission_normal")
	if n.parent != nil {
		if s.kind != "point" || s.offset != (vector{}) {
			n.unused("emission_shape", "as a sub-emitter's particles are born at their parent")
		}
		return emissionShape{kind: "point"}
	}
	switch s.kind {
	case "sphere", "surface":
		s.radius = math.Abs(p.number("emission_sphere_radius", 1))
	case "box":
		s.extents = p.vector("emission_box_extents|emission_rect_extents", vector{1, 1, 1})
	case "ring":
		s.radius = math.Abs(p.number("emission_ring_radius", 1))
		s.inner = min(math.Abs(p.number("emission_ring_inner_radius", 0)), s.radius)
		s.height = math.Abs(p.number("emission_ring_height", 1))
		s.axis = p.vector("emission_ring_axis", vector{0, 0, 1}).unit(vector{0, 0, 1})
		if p.number("emission_ring_cone_angle", 90) != 90 {
			n.note(draft.LeftOut, "emission_ring_cone_angle", "the ring's sides are straight")
		}
	case "directed":
		n.note(draft.LeftOut, "emission_normals", "every point emits in the node's direction")
		fallthrough
	case "points":
		s.kind = "points"
		s.points = n.emissionPoints()
		if len(s.points) == 0 {
			s.kind = "point"
			n.note(draft.LeftOut, "emission_shape", "its points could not be read, so particles are born at the node")
		}
	}
	return s
}

// shape gives the emitter its shape, and its place and tilt within the node.
func (c *spawnConverter) shape(central *centralMotion) {
	s := c.readShape()
	if c.parent != nil {
		central.displaced = true
	} else if !central.isZero() {
		c.centre = central.pivot
		away := c.projected(s.offset).minus(central.pivot)
		if !central.radial() { // Any point on the axis serves.
			axis := c.mirrored(central.axis())
			away = away.minus(axis.scaled(away.dot(axis)))
		}
		if away.length() > 1e-6 {
			if c.offsetShape(s, *central) {
				return
			}
			central.displaced = true
		}
	}
	c.centre = c.projected(s.offset)
	c.centredShape(s, central.axis())
}

// centredShape also tilts a 3D emitter's Y onto the axis that particles circle, where the shape allows.
func (c *spawnConverter) centredShape(s emissionShape, circled vector) {
	boxed := s.kind == "box" || s.kind == "points"
	if !c.flat && circled != (vector{}) && (!boxed || circled.isAxisAligned()) {
		c.tilt = aroundY(circled, vector{})
	}
	switch s.kind {
	case "sphere", "surface":
		c.sphere(s.kind == "surface", s.radius*c.stretchRound(s.stretch))
	case "box":
		c.box(s.extents.times(s.stretch).scaled(2))
	case "ring":
		c.ring(s, c.stretchRound(s.stretch))
	case "points":
		c.points(s)
	}
}

// stretchRound gives the factor for a round shape's sizes. An uneven stretch goes to the emitter's
// scale, except in local space, where that would stretch the motion too.
func (c *spawnConverter) stretchRound(stretch vector) float64 {
	if c.flat {
		stretch[2] = (stretch[0] + stretch[1]) / 2
	}
	flattened := c.inPlane && !c.flat
	switch {
	case stretch.isEven(c.flat) && !flattened:
	case !c.local:
		c.stretch = stretch
		if flattened {
			c.stretch[2] = 0
		}
		return 1
	case flattened:
		c.note(draft.Approximated, "disable_z", "a round emission shape is not flattened in local space")
	default:
		c.note(draft.Approximated, "emission_shape_scale", "a round shape is scaled evenly in local space")
	}
	return stretch.length() / math.Sqrt(3)
}

func (c *spawnConverter) sphere(surface bool, radius float64) {
	s := &c.emitter.Shape
	if surface && c.flat {
		// This ring has the mean square radius of a sphere's surface seen flat.
		s.Type = effect.ShapeRing
		s.Radius = constant(radius)
		s.InnerRadius = constant(radius / math.Sqrt(3))
		c.note(draft.Approximated, "emission_shape", "a ring stands for the sphere's surface seen flat")
		return
	}
	s.Type = effect.ShapeSphere
	s.From = effect.FromEdge
	if c.flat {
		s.Type = effect.ShapeCircle
		if c.gpu {
			radius *= math.Sqrt(2.0 / 3) // A ball seen flat is as much narrower.
		}
	}
	s.Radius = between(0, radius)
	if surface {
		s.Radius = constant(radius)
	}
}

// box takes a size along the node's axes.
func (c *spawnConverter) box(size vector) {
	s := &c.emitter.Shape
	s.Type = effect.ShapeBox
	size = c.tilt.undo(c.projected(size))
	if c.flat {
		s.Type = effect.ShapeRectangle
		size[2] = 1
	}
	s.Size = size.extent()
}

func (c *spawnConverter) ring(from emissionShape, stretch float64) {
	s := &c.emitter.Shape
	radius := from.radius * stretch
	inner := from.inner * stretch
	height := from.height * stretch
	axis := c.mirrored(from.axis)
	if c.flat && math.Abs(axis[2]) < 0.7 {
		c.note(draft.Approximated, "emission_ring_axis", "a rectangle stands for the ring seen from its side")
		x, y := math.Abs(axis[0]), math.Abs(axis[1])
		c.box(vector{x*height + 2*y*radius, y*height + 2*x*radius})
		return
	}
	s.Type = effect.ShapeRing
	s.Radius = constant(radius)
	switch {
	case c.flat:
		s.InnerRadius = constant(inner)
		if !axis.isAxisAligned() {
			c.note(draft.Approximated, "emission_ring_axis", "the ring faces the viewer")
		}
		return
	case height == 0:
		s.InnerRadius = constant(inner)
	case inner == 0:
		s.Type = effect.ShapeCylinder
		s.Height = constant(height)
	default:
		s.Type = effect.ShapeCylinder
		s.From = effect.FromEdge
		s.Radius = between(inner, radius)
		s.Height = constant(height)
		if inner < radius {
			c.note(draft.Approximated, "emission_ring_inner_radius", "births are spread evenly over the radius, not the area")
		}
	}
	c.tilt = aroundY(axis.upward(), vector{})
}
