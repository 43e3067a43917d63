package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

type alignedOptions struct {
	// Aligned, in 2D, counts the Rotation from the direction that the Shape gives.
	Aligned bool
}

var alignedBehaviour = behaviour{
	order:    45,
	validate: alwaysValid,
	cpuOnly:  runsOnGPU,
	enabled:  func(o *Options) bool { return o.Aligned && o.Dimensions == 2 },
	launch: func(s *spawner, l *newborn) {
		direction := l.emitter.vector(l.direction)
		s.store.setFloat(rotation, l.slot, s.store.float(rotation, l.slot)+exact.Atan2(direction.Y, direction.X))
	},
}
