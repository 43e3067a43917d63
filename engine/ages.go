package engine

// AppendAges adds each particle's age, oldest first, at a fraction of the way through the last step.
func (s *Simulation) AppendAges(ages []float64, fraction float64) []float64 {
	s.store.sweep()
	if s.store.length == 0 {
		return ages
	}
	shown := s.state.earlier + s.Time() - float64((1-fraction)*s.state.clock.dt)
	lows := s.store.floats(bornLow)
	for slot, high := range s.store.floats(bornHigh) {
		ages = append(ages, shown-(float64(high)+float64(lows[slot])))
	}
	return ages
}
