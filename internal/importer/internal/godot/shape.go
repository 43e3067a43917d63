package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// shapeNames lists the values of emission_shape, by Godot's version.
var shapeNames = map[int][]string{
	3: {"point", "surface", "box", "points", "directed", "ring"},
	4: {"point", "sphere", "surface", "box", "points", "directed", "ring"},
}

func (c *conversion) shape() {
	p, s := c.process, &c.emitter.Shape
	names := shapeNames[c.version]
	stretch := p.vector("emission_shape_scale", vector{1, 1, 1})
	switch name := names[int(p.within("emission_shape", 0, 0, float64(len(names)-1)))]; name {
	case "sphere", "surface":
		c.sphere(name == "surface", math.Abs(p.number("emission_sphere_radius", 1))*c.evenly(stretch))
	case "box":
		c.box(p.vector("emission_box_extents|emission_rect_extents", vector{1, 1, 1}).times(stretch).scaled(2))
	case "ring":
		c.ring(c.evenly(stretch))
	case "directed":
		c.note(draft.LeftOut, "emission_normals", "every point emits in the node's direction")
		fallthrough
	case "points":
		c.points(stretch)
	}
	if c.inPlane && !c.flat && s.Type == "box" {
		s.Size.Z = constant(0)
	}
	p.skip("emission_sphere_", "emission_box_", "emission_rect_", "emission_ring_", "emission_point", "emission_normal")
}

// evenly gives one factor for a stretch of a round shape.
func (c *conversion) evenly(stretch vector) float64 {
	if c.flat {
		stretch[2] = (stretch[0] + stretch[1]) / 2
	}
	if stretch[0] != stretch[1] || stretch[1] != stretch[2] {
		c.note(draft.Approximated, "emission_shape_scale", "a round shape is scaled evenly")
	}
	return stretch.length() / math.Sqrt(3)
}

func (c *conversion) sphere(surface bool, radius float64) {
	s := &c.emitter.Shape
	if surface && c.flat {
		// This ring has the mean square radius of a sphere's surface seen flat.
		s.Type, s.Radius, s.InnerRadius = "ring", constant(radius), constant(radius/math.Sqrt(3))
		c.note(draft.Approximated, "emission_shape", "a ring stands for the sphere's surface seen flat")
		return
	}
	if s.Type, s.From = "sphere", "edge"; c.flat {
		if s.Type = "circle"; c.gpu {
			radius *= math.Sqrt(2.0 / 3) // A ball seen flat is as much narrower.
		}
	}
	if s.Radius = between(0, radius); surface {
		s.Radius = constant(radius)
	}
}

func (c *conversion) box(size vector) {
	s := &c.emitter.Shape
	if s.Type = "box"; c.flat {
		s.Type, size[2] = "rectangle", 1
	}
	s.Size = size.extent()
}

func (c *conversion) ring(stretch float64) {
	p, s := c.process, &c.emitter.Shape
	radius := math.Abs(p.number("emission_ring_radius", 1)) * stretch
	inner := min(math.Abs(p.number("emission_ring_inner_radius", 0))*stretch, radius)
	height := math.Abs(p.number("emission_ring_height", 1)) * stretch
	axis := c.inEmitter(p.vector("emission_ring_axis", vector{0, 0, 1}).unit(vector{0, 0, 1}))
	if p.number("emission_ring_cone_angle", 90) != 90 {
		c.note(draft.LeftOut, "emission_ring_cone_angle", "the ring's sides are straight")
	}
	if c.flat && math.Abs(axis[2]) < 0.7 {
		c.note(draft.Approximated, "emission_ring_axis", "a rectangle stands for the ring seen from its side")
		x, y := math.Abs(axis[0]), math.Abs(axis[1])
		c.box(vector{x*height + 2*y*radius, y*height + 2*x*radius})
		return
	}
	s.Type, s.Radius = "ring", constant(radius)
	if c.flat || height <= (radius-inner)/4 {
		s.InnerRadius = constant(inner)
	} else if s.Type, s.Height = "cylinder", constant(height); inner > 0 {
		s.From, s.Radius = "edge", between(inner, radius)
	}
	if !c.flat && math.Abs(axis[1]) < 0.9999 {
		c.tilt, _ = basis{1: axis, 2: vector{1, 0, 0}.cross(axis)}.split()
	}
}
