package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// arc gives the Arc in turns.
func (s *sampler) arc() float32 { return float32(s.pick(s.Arc, chooseArc) / exact.Turn) }

// side gives a direction away from the axis, within some turns of +X.
func (s *sampler) side(turns float32) Vec3 {
	return around(float32(turns*s.along(choosePlaceA, turns >= 1)), s.flat)
}

// enclosed gives the share of a disc's area that lies nearer the centre than the particle.
func (s *sampler) enclosed(c choice) float32 {
	if s.Edge {
		return 1
	}
	return s.uniform(c)
}

// across gives a place on a line from −1 to 1, whose edge is its ends.
func (s *sampler) across() float32 {
	if s.Edge {
		return eitherEnd(s.along(choosePlaceB, true))
	}
	return eitherWay(s.along(choosePlaceB, false))
}

func (s *sampler) disc(turns float32) (position, direction Vec3) {
	radius := s.pick(s.Radius, chooseRadius)
	direction = s.side(turns)
	return direction.Scale(radius * exact.Sqrt(s.enclosed(choosePlaceB))), direction
}

func (s *sampler) ball() (position, direction Vec3) {
	kept := float32(1)
	if s.Kind == ShapeHemisphere {
		kept = 0.5
	}
	if s.flat {
		return s.disc(kept)
	}
	radius := s.pick(s.Radius, chooseRadius)
	direction = tilted(s.uniform(choosePlaceA), 1-float32(2*kept*s.uniform(choosePlaceB)))
	if !s.Edge {
		// The largest of three even numbers is spread as the cube root of one.
		radius *= max(s.uniform(choosePlaceC), s.uniform(choosePlaceD), s.uniform(choosePlaceE))
	}
	return direction.Scale(radius), direction
}

// cone leans each particle outwards by how far out it starts, so that paths do not cross.
func (s *sampler) cone() (position, direction Vec3) {
	radius := s.pick(s.Radius, chooseRadius)
	turns := s.pick(s.Angle, chooseAngle) / exact.Turn
	if s.flat {
		out := s.across()
		sin, cos := exact.SinCos(float32(turns * out))
		return Vec3{X: float32(radius * out)}, Vec3{X: sin, Y: cos}
	}
	out := s.enclosed(choosePlaceB)
	side := s.side(s.arc())
	half := s.halfSine
	if half == 0 {
		half = sineOfHalf(turns)
	}
	return side.Scale(radius * exact.Sqrt(out)), leaning(side, half, out)
}

func (s *sampler) ring() (position, direction Vec3) {
	distance := s.between(s.pick(s.InnerRadius, chooseInnerRadius), s.pick(s.Radius, chooseRadius))
	direction = s.side(s.arc())
	return direction.Scale(distance), direction
}

// between gives a distance from the centre in a ring, whose radii may come in either order.
func (s *sampler) between(a, b float32) float32 {
	inner := min(a, b)
	outer := max(a, b)
	uniform := s.uniform(choosePlaceB)
	switch {
	case !s.Edge:
		return exact.Sqrt(exact.Lerp(float32(inner*inner), float32(outer*outer), uniform))
	case uniform*(inner+outer) < inner:
		return inner
	}
	return outer
}

func (s *sampler) cylinder() (position, direction Vec3) {
	if s.flat {
		out := s.across()
		position.X, direction.X = float32(out*s.pick(s.Radius, chooseRadius)), 1
		if out < 0 {
			direction.X = -1
		}
	} else {
		position, direction = s.disc(s.arc())
	}
	position.Y = float32((s.uniform(choosePlaceC) - 0.5) * s.pick(s.Height, chooseShapeHeight))
	return position, direction
}
