package engine

// emitFrom is Emit for births that take after a parent.
func (s *Simulation) emitFrom(parent parentage, count int64) int64 {
	// An event at the very start of the step may round to just before it.
	const leeway = 1.001
	recent := s.Time()-parent.Time <= s.clock.dt*leeway
	return s.spawn(&births{count: count, parent: &parent, weight: parent.Weight, timed: recent, first: parent.Time})
}
