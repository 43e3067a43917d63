package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

func (s *sampler) torus() (position, direction Vec3) {
	radius := s.pick(s.Radius, chooseRadius)
	tube := s.pick(s.TubeRadius, chooseTubeRadius)
	side := s.side(s.arc())
	if s.flat {
		distance := s.between(max(radius-tube, 0), radius+tube)
		if distance < radius {
			return side.Scale(distance), side.Scale(-1)
		}
		return side.Scale(distance), side
	}
	var section Vec3
	if tube <= radius {
		section = s.inOpenTorus(radius, tube)
	} else {
		section = s.inClosedTorus(radius, tube)
	}
	offset := side.Scale(section.X).Add(Vec3{Y: section.Y})
	direction = offset.Unit()
	if direction == (Vec3{}) {
		direction = side
	}
	return side.Scale(radius).Add(offset.Scale(tube)), direction
}

// inOpenTorus gives a place in the tube's section, as in a disc of radius 1 with +X away from the axis.
// A place and its mirror image always sweep the same room between them, and the outer one more of it.
func (s *sampler) inOpenTorus(radius, tube float32) Vec3 {
	section := around(s.uniform(choosePlaceB), true).Scale(exact.Sqrt(s.enclosed(choosePlaceC)))
	if radius*eitherWay(s.uniform(choosePlaceD)) > tube*section.X {
		section.X = -section.X
	}
	return section
}

// inClosedTorus is inOpenTorus for a tube so fat that it leaves no hole. What crosses the axis lies
// within the far side and must not count twice, so it searches for the angle round the tube by which
// a sampled share of the rest has been swept.
func (s *sampler) inClosedTorus(radius, tube float32) Vec3 {
	const halvings = 20
	reach := radius / tube
	swept := func(turns float32) float32 {
		sin, cos := exact.SinCos(turns)
		angle := float32(turns * exact.Turn)
		if s.Edge {
			return float32(reach*angle) + sin
		}
		return float32(1.5*reach*(angle-float32(sin*cos))) + float32(sin*sin*sin)
	}
	low, high := float32(0), float32(exact.Atan2(exact.Sqrt(1-float32(reach*reach)), -reach)/exact.Turn)
	wanted := float32(swept(high) * s.uniform(choosePlaceB))
	for range halvings {
		if middle := float32((low + high) / 2); swept(middle) < wanted {
			low = middle
		} else {
			high = middle
		}
	}
	section := around(low, true)
	if s.Edge {
		section.Y = float32(section.Y * eitherEnd(s.uniform(choosePlaceC)))
	} else {
		section.Y = float32(section.Y * eitherWay(s.uniform(choosePlaceC)))
	}
	return section
}
