package engine

type endRadiusOptions struct {
	// EndRadius, if set, adds the radial speed that brings a particle to a distance from the emitter as its life ends.
	EndRadius Range
}

const (
	chooseEndRadius choice = 62
)

var endRadiusBehaviour = behaviour{
	order:       135,
	validate:    func(o *Options, check *validator) { check.atLeast("EndRadius", o.EndRadius, 0) },
	cpuOnly:     func(o *Options) string { return reasonIf(o.EndRadius.set, "orbit and radial speed") },
	gpuPriority: 80,
	enabled:     func(o *Options) bool { return o.EndRadius.set },
	launch: func(s *spawner, l *newborn) {
		s.aimRate(radialSpeed, l.slot, l.offset.Length(), s.state.emitter.EndRadius.times(l.emitter.scale), chooseEndRadius)
	},
}
