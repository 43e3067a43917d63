package backstage

// A Parent is what births take after, such as a particle of another simulation.
type Parent[Vec3, Range, Tint any] struct {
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
	// Weight is how many particles each stands for at density 1.
	Weight float32
}

// A ParentDoor is the part of a Door that takes a Parent.
type ParentDoor[Vec3, Range, Tint any] interface {
	EmitFrom(parent Parent[Vec3, Range, Tint], count int)
}

// Emit has an *engine.Simulation spawn some births that take after the parent.
func (p Parent[Vec3, Range, Tint]) Emit(simulation any, count int) {
	Of(simulation).(ParentDoor[Vec3, Range, Tint]).EmitFrom(p, count)
}
