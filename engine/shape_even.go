package engine

// A spot is a birth's place among those that share out an Even shape. The zero spot is a random one.
type spot struct{ index, count int64 }

// spot gives the place of the index-th of some births.
func (b *births) spot(shape *Shape, index int64) spot {
	switch {
	case !shape.Even || shape.Kind == ShapeSphere || shape.Kind == ShapeHemisphere:
		return spot{}
	case b.steady:
		return spot{int64((b.before + uint64(index)) % uint64(shape.EvenCount)), int64(shape.EvenCount)}
	}
	return spot{index, b.count}
}

// share gives how far along the way the spot lies. An open way has a spot at each end.
func (p spot) share(closed bool) float32 {
	switch {
	case closed:
		return float32(p.index) / float32(p.count)
	case p.count == 1:
		return 0.5
	}
	return float32(p.index) / float32(p.count-1)
}

// along gives a share of the way round an arc or along a line: the spot's, or else a random one.
func (s *sampler) along(c choice, closed bool) float32 {
	if s.spot.count > 0 {
		return s.spot.share(closed)
	}
	return s.uniform(c)
}
