package engine

type opacityOptions struct {
	// Opacity is 1 by default.
	Opacity Range
}

const (
	chooseOpacity choice = 13
)

var opacityBehaviour = behaviour{
	order:    30,
	validate: func(o *Options, check *validator) { check.signed("Opacity", o.Opacity) },
	cpuOnly:  runsOnGPU,
	samples:  1 << opacity,
	spawn:    func(s *spawner, from int, _ *Parent) { s.sample(opacity, from, s.state.emitter.Opacity, chooseOpacity) },
}
