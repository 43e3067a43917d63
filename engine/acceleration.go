package engine

type accelerationOptions struct {
	// Gravity is in units/s². It is live.
	Gravity Vec3
	// Acceleration is each particle's own, in simulation space.
	Acceleration [3]Range
}

const (
	chooseAccelerationX choice = 5
	chooseAccelerationY choice = 6
	chooseAccelerationZ choice = 7
)

// These have no stage of their own in a step: the integrator starts each sum of accelerations from them.
var accelerationBehaviour = behaviour{
	order: 50,
	validate: func(o *Options, check *validator) {
		check.signed("Acceleration", o.Acceleration[:]...)
		check.vector("Gravity", o.Gravity)
	},
	cpuOnly: runsOnGPU,
	samples: 7 << accelerationX,
	spawn: func(s *spawner, from int, _ *Parent) {
		o := s.state.emitter
		for axis := range attribute(o.Dimensions) {
			s.sampleScaled(accelerationX+axis, from, o.Acceleration[axis], chooseAccelerationX+choice(axis))
		}
	},
}

// gravity gives the option at the emitter's scale.
func (in *instance) gravity() Vec3 {
	gravity := in.inPlane(in.emitter.Gravity.Scale(in.birthFrame().scale))
	if in.emitter.WorldGravity {
		return in.sharedWorldGravity(gravity)
	}
	return gravity
}
