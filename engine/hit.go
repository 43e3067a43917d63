package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// A hit is where a straight path meets a solid.
type hit struct {
	// share is how far along the path.
	share         float32
	point, normal Vec3
	// surfaceVelocity is that of a solid that moves.
	surfaceVelocity Vec3
	// gap is how far from the game's own collision the point has been put. It is 0 for a solid.
	gap float32
}

// meet follows a path. One that starts on or in the solid meets it at once, unless it is leaving
// and gets out.
func (c *solid) meet(from, to Vec3) (hit, bool) {
	switch c.Kind {
	case ColliderSphere:
		return c.meetSphere(from, to)
	case ColliderBox:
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
	radius := c.half[0]
	out := from.Sub(c.centre)
	path := to.Sub(from)
	closing := -out.Dot(path)
	if out.Length() <= radius {
		met = closing > 0 || to.Sub(c.centre).Length() < radius
		if !met || radius == 0 {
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
		h.share = max(closing/length-exact.Sqrt(depth/length), 0)
		if h.share > 1 {
			return h, false
		}
	}
	h.normal = out.Add(path.Scale(h.share)).Unit()
	if h.normal == (Vec3{}) {
		h.normal = up
	}
	h.point = c.centre.Add(h.normal.Scale(radius))
	return h, true
}

func (c *solid) meetBox(from, to Vec3) (h hit, met bool) {
	enter := -infinity
	leave := infinity
	shallowest := -infinity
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
			leave = min(leave, max(a, b))
			if min(a, b) > enter {
				enter, entered = min(a, b), axis
			}
		}
	}
	if shallowest > 0 {
		if !(enter <= leave && enter >= 0 && enter <= 1) {
			return h, false
		}
		// Sliding from one box on to the next in a floor is not a hit on its side.
		for axis, half := range c.half {
			if rim := half - float32(c.skin/2); axis != entered && (min(starts[axis], ends[axis]) > rim || max(starts[axis], ends[axis]) < -rim) {
				return h, false
			}
		}
		h.share = enter
		nearest = entered
	}
	side := float32(1)
	if starts[nearest] < 0 || starts[nearest] == 0 && ends[nearest] > 0 {
		side = -1
	}
	if shallowest <= 0 && leave <= 1 && side*ends[nearest] >= side*starts[nearest] {
		return h, false
	}
	h.normal = c.axes[nearest].Scale(side)
	h.point = from.lerp(to, h.share)
	h.point = h.point.Add(h.normal.Scale(c.half[nearest] - h.point.Sub(c.centre).Dot(h.normal)))
	return h, true
}
