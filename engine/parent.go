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
	// Weight is how many particles each stands for at density 1; 0 means 1.
	Weight float32

	// frame, if set, stands in for the emitter's.
	frame *childFrame
	// batch is set if the births are of several parents.
	batch *birthBatch
}

// isPlain reports whether births take nothing from the parent once they have their frame.
func (p *Parent) isPlain() bool { return p.frame != nil && p.VelocityShare.isZero() }

// EmitFrom is Emit for births that take after a parent, as those of a sub-emitter do.
func (s *Simulation) EmitFrom(parent Parent, count int) int {
	// An event at the very start of the step may round to just before it.
	const leeway = 1.001
	recent := s.Time()-parent.Time <= s.state.clock.dt*leeway
	opensLap := false
	if last := len(s.state.spans) - 1; last >= 0 {
		opensLap = s.state.spans[last].isFirstInstant() && s.Time()-parent.Time < instant
	}
	return int(s.spawner.spawn(&births{count: int64(count), opensLap: opensLap, parent: &parent, weight: parent.Weight, timed: recent, first: parent.Time}))
}

// SkipBirths counts births as made and at once replaced, without making them, and removes every
// particle. It stands in for those that a whole capacity of later births would replace.
func (s *Simulation) SkipBirths(count uint64) { s.spawner.skipBirths(int64(min(count, mostBirths))) }
