package engine

type inheritRotationOptions struct {
	// InheritRotation has each particle keep the emitter's axes as they were at its birth, as Shape.Align does
	// with its direction. Draw it with an aligned style. Shape.Align takes its place if both are set.
	InheritRotation bool
}

var inheritRotationBehaviour = behaviour{
	order:       47,
	validate:    alwaysValid,
	cpuOnly:     func(o *Options) string { return reasonIf(o.InheritRotation, "turning with the emitter") },
	gpuPriority: 34,
	enabled:     func(o *Options) bool { return o.InheritRotation && !o.Shape.Align },
	launch:      func(s *spawner, l *newborn) { alignNewborn(s, l, up) },
}

// alignsParticles reports whether each particle has axes of its own.
func (o *Options) alignsParticles() bool { return o.Shape.Align || o.InheritRotation }
