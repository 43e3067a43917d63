package orbit

import "math"

// A Point is a place on a Screen, in pixels from its top left.
type Point struct{ X, Y float64 }

// DistanceTo gives how many pixels lie between two points.
func (p Point) DistanceTo(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// Towards gives the point that is a share of the way to q.
func (p Point) Towards(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// A Screen is a view with a size in pixels.
type Screen struct {
	View          View
	Width, Height float64
}

// PixelAt gives the world's length of one pixel at a point. It is negative behind the eye.
func (s Screen) PixelAt(at Vector) float64 {
	pixel := s.View.Height() / s.Height
	if s.View.Flat {
		return pixel
	}
	_, _, back := s.View.Axes()
	return pixel * (1 - at.Minus(s.View.Target).Dot(back)/s.View.Distance)
}

// Project gives where a point in front of the eye appears.
func (s Screen) Project(at Vector) Point {
	right, up, _ := s.View.Axes()
	offset := at.Minus(s.View.Target).Times(1 / s.PixelAt(at))
	return Point{s.Width/2 + offset.Dot(right), s.Height/2 - offset.Dot(up)}
}

// Under gives what appears at a point, at the target's depth.
func (s Screen) Under(p Point) Vector {
	return s.View.Panned((s.Width/2-p.X)/s.Height, (p.Y-s.Height/2)/s.Height).Target
}

// Sight gives the direction in which the eye sees a point.
func (s Screen) Sight(at Vector) Vector {
	_, _, back := s.View.Axes()
	if s.View.Flat {
		return back.Times(-1)
	}
	return at.Minus(s.View.Target.Plus(back.Times(s.View.Distance))).Unit()
}

// OnPlane gives the place on a plane that appears at a point. There is none past the plane's horizon.
func (s Screen) OnPlane(p Point, through, normal Vector) (at Vector, ok bool) {
	from := s.Under(p)
	sight := s.Sight(from)
	if math.Abs(sight.Dot(normal)) < 1e-3 {
		return at, false
	}
	at = from.Plus(sight.Times(through.Minus(from).Dot(normal) / sight.Dot(normal)))
	return at, s.PixelAt(at) > 0
}
