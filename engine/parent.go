package engine

// A Parent is what births take after, such as a particle of another simulation.
type Parent struct {
	// Time is when they are born, if that lies within the last step and SmoothEmission is on.
	Time float64
	// Position, in world space, stands in for the Transform's if Places is set.
	Position Vec3
	Places   bool
	// VelocityShare is how much of Velocity, in world space, each is given.
	Velocity      Vec3
	VelocityShare Range
	// Size, if set, and Tint multiply their own.
	Size Range
	Tint Tint
}

// EmitFrom is Emit for births that take after a parent.
func (s *Simulation) EmitFrom(parent Parent, count int) int {
	// An event at the very start of the step may round to just before it.
	const leeway = 1.001
	recent := s.Time()-parent.Time <= s.clock.dt*leeway
	return s.spawn(&births{count: count, parent: &parent, timed: recent, first: parent.Time})
}
