package engine

type endRotationOptions struct {
	// EndRotation, if set, adds the spin that brings a particle to an angle as its life ends.
	EndRotation Range
}

const (
	chooseEndRotation choice = 61
)

var endRotationBehaviour = behaviour{
	order:    40,
	validate: func(o *Options, check *validator) { check.signed("EndRotation", o.EndRotation) },
	cpuOnly:  runsOnGPU,
	samples:  1 << spin,
	spawn: func(s *spawner, from int, _ *Parent) {
		ends := s.state.emitter.EndRotation
		for slot := from; ends.set && slot < s.store.length; slot++ {
			s.aimRate(spin, slot, s.store.float(rotation, slot), ends, chooseEndRotation)
		}
	},
}
