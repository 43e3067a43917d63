package engine

func (s *sampler) line() Vec3 {
	return Vec3{X: float32(s.across() * s.pick(s.Size[0], chooseExtentX) / 2)}
}

// box serves rectangles too, as boxes that lack an axis.
func (s *sampler) box() Vec3 {
	spans := [3]bool{true, s.flat || s.Kind == ShapeBox, !s.flat}
	var share [3]float32
	for axis, spanned := range spans {
		if spanned {
			share[axis] = s.uniform(choosePlaceA+choice(axis)) - 0.5
		}
	}
	size := s.rng.pickAxes(&s.Size, chooseExtentX, s.serial)
	if s.Edge {
		if axis, found := s.face(size.axes(), spans); found {
			share[axis] = eitherEnd(s.uniform(choosePlaceE)) / 2
		}
	}
	return Vec3{share[0], share[1], share[2]}.times(size)
}

// face picks a pair of opposite faces by their area, and gives the axis that they cut.
// A box too thin to have any is all edge.
func (s *sampler) face(size [3]float32, spans [3]bool) (axis int, found bool) {
	var upTo [3]float32
	var total float32
	for axis, spanned := range spans {
		if spanned {
			area := float32(1)
			for other, side := range size {
				if other != axis && spans[other] {
					area = float32(area * side)
				}
			}
			total += area
		}
		upTo[axis] = total
	}
	sampled := float32(total * s.uniform(choosePlaceD))
	for axis, limit := range upTo {
		if sampled < limit {
			return axis, true
		}
	}
	return 0, false
}

func (s *sampler) masked() Vec3 {
	m := s.Mask
	if m == nil || m.solid.count == 0 {
		return Vec3{}
	}
	pixels := &m.solid
	if s.Edge {
		pixels = &m.outline
	}
	// One sample has 24 bits, too few to share out evenly among the pixels of a large image.
	share := float64(s.uniform(choosePlaceC)) + float64(float64(s.uniform(choosePlaceD))/(1<<24))
	pixel := pixels.nth(min(int(share*float64(pixels.count)), pixels.count-1))
	x := (float32(pixel%m.width) + s.uniform(choosePlaceA)) / float32(m.width)
	y := (float32(pixel/m.width) + s.uniform(choosePlaceB)) / float32(m.height)
	size := s.rng.pickAxes(&s.Size, chooseExtentX, s.serial)
	if s.KeepAspect {
		longer := float32(max(m.width, m.height))
		size = Vec3{X: float32(m.width) / longer, Y: float32(m.height) / longer}.Scale(size.X)
	}
	return Vec3{X: x - 0.5, Y: 0.5 - y}.times(size)
}
