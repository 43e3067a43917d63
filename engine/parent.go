package engine

// emitFrom is Emit for births that take after a parent.
func (s *Simulation) emitFrom(parent parentage, count int64) int64 {
	// An event at the very start of the step may round to just before it.
	const leeway = 1.001
	recent := s.Time()-parent.Time <= s.clock.dt*leeway
	opensLap := false
	if last := len(s.spans) - 1; last >= 0 {
		opensLap = s.spans[last].isFirstInstant() && s.Time()-parent.Time < instant
	}
	return s.spawn(&births{count: count, opensLap: opensLap, parent: &parent, weight: parent.Weight, timed: recent, first: parent.Time})
}
