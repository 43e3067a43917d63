package engine

import "github.com/fxeditor/fxeditor/internal/exact"

// A ColliderKind is the form of a Collider.
type ColliderKind uint8

// The kinds of collider.
const (
	// SolidPlane is solid on the side that its normal points away from.
	SolidPlane ColliderKind = iota
	SolidSphere
	SolidBox
)

// A Collider is a solid that particles cannot enter. One born inside is put out at its next step.
type Collider struct {
	Kind     ColliderKind
	Anchor   Anchor
	Position Vec3
	// Normal is a plane's; default +Y.
	Normal Vec3
	// Radius is a sphere's. Size is a box's whole width, height and depth, and Orientation turns it.
	Radius      float32
	Size        Vec3
	Orientation Orientation
	// Margin keeps particles' centres this far from the surface.
	Margin float32

	// Bounce is the share of the speed towards the surface that a hit gives back.
	Bounce float32
	// Friction is the share of the speed along the surface that a hit takes. It also slows a
	// sliding particle, by that share of what presses it down.
	Friction float32
	// LifeLoss is the share of its lifetime that a hit costs a particle. At 1 it dies on the spot.
	LifeLoss float32
}

func (c *Collider) audit(a *audit) {
	a.require(c.Kind <= SolidBox, "a collider's Kind", "one of the kinds of collider")
	a.require(c.Anchor <= InWorld, "a collider's Anchor", "one of the anchors")
	a.require(Transform{Position: c.Position, Orientation: c.Orientation}.Valid(), "a collider's Position and Orientation", "finite")
	a.vector("a collider's Normal", c.Normal)
	a.within("a collider's Radius", float64(c.Radius), 0, largest)
	a.within("a collider's Size", float64(min(c.Size.X, c.Size.Y, c.Size.Z)), 0, largest)
	a.within("a collider's Margin", float64(c.Margin), 0, largest)
	a.within("a collider's Bounce", float64(c.Bounce), 0, 1)
	a.within("a collider's Friction", float64(c.Friction), 0, 1)
	a.within("a collider's LifeLoss", float64(c.LifeLoss), 0, 1)
}

// A solid is a Collider in simulation space, with its margin added.
type solid struct {
	*Collider
	centre Vec3
	// axes are a box's. A plane's normal is the first.
	axes basis
	// half is half a box's size. A sphere's radius is the first.
	half [3]float32
}

// placeSolids brings the colliders into simulation space for this step.
func (s *Simulation) placeSolids() {
	s.solids = s.solids[:0]
	flat := s.options.Dimensions == 2
	for i := range s.options.Colliders {
		c := &s.options.Colliders[i]
		anchor := s.anchorFrame(c.Anchor)
		placed := solid{Collider: c, centre: anchor.point(c.Position)}
		switch c.Kind {
		case SolidPlane:
			normal := c.Normal
			if normal == (Vec3{}) {
				normal = up
			}
			if normal = anchor.axes.apply(normal); flat {
				normal.Z = 0
			}
			placed.axes[0] = normal.Unit()
			placed.centre = placed.centre.Add(placed.axes[0].Scale(c.Margin * anchor.scale))
		case SolidSphere:
			placed.half[0] = float32((c.Radius + c.Margin) * anchor.scale)
		case SolidBox:
			turn := c.Orientation.unit().basis()
			for axis, side := range c.Size.axes() {
				placed.axes[axis], placed.half[axis] = anchor.axes.apply(turn[axis]), float32((float32(side/2)+c.Margin)*anchor.scale)
			}
			if flat {
				across := Vec3{X: placed.axes[0].X, Y: placed.axes[0].Y}.Unit()
				placed.axes, placed.half[2] = basis{across, {X: -across.Y, Y: across.X}, {Z: 1}}, infinity
			}
		}
		if flat {
			placed.centre.Z = 0
		}
		s.solids = append(s.solids, placed)
	}
}

// A hit is where a straight path meets a solid.
type hit struct {
	// share is how far along the path.
	share         float32
	point, normal Vec3
}

// meet follows a path. One that starts on or in the solid meets it at once, unless it is leaving
// and gets out.
func (c *solid) meet(from, to Vec3) (hit, bool) {
	switch c.Kind {
	case SolidSphere:
		return c.meetSphere(from, to)
	case SolidBox:
		return c.meetBox(from, to)
	}
	normal := c.axes[0]
	end := to.Sub(c.centre).Dot(normal)
	if !(end < 0) {
		return hit{}, false
	}
	h := hit{point: from, normal: normal}
	if start := from.Sub(c.centre).Dot(normal); start > 0 {
		h.share = start / (start - end)
		h.point = from.lerp(to, h.share)
	}
	h.point = h.point.Sub(normal.Scale(h.point.Sub(c.centre).Dot(normal)))
	return h, true
}

func (c *solid) meetSphere(from, to Vec3) (h hit, met bool) {
	radius, out, path := c.half[0], from.Sub(c.centre), to.Sub(from)
	closing := -out.Dot(path)
	if out.Length() <= radius {
		if met = closing > 0 || to.Sub(c.centre).Length() < radius; !met || radius == 0 {
			return h, false
		}
	} else {
		// By the closest approach, which keeps its precision for a small sphere far away.
		length := path.Dot(path)
		nearest := out.Add(path.Scale(closing / length))
		depth := float32(radius*radius) - nearest.Dot(nearest)
		if !(closing > 0 && depth > 0) {
			return h, false
		}
		if h.share = max(closing/length-exact.Sqrt(depth/length), 0); h.share > 1 {
			return h, false
		}
	}
	if h.normal = out.Add(path.Scale(h.share)).Unit(); h.normal == (Vec3{}) {
		h.normal = up
	}
	h.point = c.centre.Add(h.normal.Scale(radius))
	return h, true
}

func (c *solid) meetBox(from, to Vec3) (h hit, met bool) {
	enter, leave, shallowest := -infinity, infinity, -infinity
	var entered, nearest int
	var starts, ends [3]float32
	for axis, half := range c.half {
		start, end := from.Sub(c.centre).Dot(c.axes[axis]), to.Sub(c.centre).Dot(c.axes[axis])
		starts[axis], ends[axis] = start, end
		if min(start, end) >= half && max(start, end) > half || max(start, end) <= -half && min(start, end) < -half {
			return h, false
		}
		if outside := exact.Abs(start) - half; outside > shallowest {
			shallowest, nearest = outside, axis
		}
		if start != end {
			a, b := (half-start)/(end-start), (-half-start)/(end-start)
			if leave = min(leave, max(a, b)); min(a, b) > enter {
				enter, entered = min(a, b), axis
			}
		}
	}
	if shallowest > 0 {
		if !(enter <= leave && enter >= 0 && enter <= 1) {
			return h, false
		}
		h.share, nearest = enter, entered
	}
	side := float32(1)
	if starts[nearest] < 0 || starts[nearest] == 0 && ends[nearest] > 0 {
		side = -1
	}
	if shallowest <= 0 && leave <= 1 && side*ends[nearest] >= side*starts[nearest] {
		return h, false
	}
	h.normal, h.point = c.axes[nearest].Scale(side), from.lerp(to, h.share)
	h.point = h.point.Add(h.normal.Scale(c.half[nearest] - h.point.Sub(c.centre).Dot(h.normal)))
	return h, true
}
