package engine

type pivotPullOptions struct {
	// These are away from the emitter's origin, and anticlockwise about its Y axis, or Z in 2D.
	RadialAcceleration, TangentialAcceleration Range
}

const (
	radialAcceleration     attribute = 36
	tangentialAcceleration attribute = 37

	chooseRadialAcceleration     choice = 40
	chooseTangentialAcceleration choice = 41
)

const pivotPullAttributes attributes = 1<<radialAcceleration | 1<<tangentialAcceleration

var pivotPullBehaviour = behaviour{
	order: 60,
	validate: func(o *Options, check *validator) {
		check.signed("RadialAcceleration", o.RadialAcceleration)
		check.signed("TangentialAcceleration", o.TangentialAcceleration)
	},
	cpuOnly: func(o *Options) string {
		return reasonIf(!o.RadialAcceleration.isZero() || !o.TangentialAcceleration.isZero(), "radial and tangential pull")
	},
	gpuPriority: 70,
	samples:     pivotPullAttributes,
	spawn: func(s *spawner, from int, _ *Parent) {
		o := s.state.emitter
		s.sampleScaled(radialAcceleration, from, o.RadialAcceleration, chooseRadialAcceleration)
		s.sampleScaled(tangentialAcceleration, from, o.TangentialAcceleration, chooseTangentialAcceleration)
	},
	drivenBy:   pivotPullAttributes,
	accelerate: pullAboutPivot,
	writes:     writesNothing,
}

// pullAboutPivot adds the radial and tangential accelerations.
func pullAboutPivot(m *integrator, b *Block) {
	from := m.pass.from
	for i := range b.Len() {
		origin, axis := m.particles.pivot(from + i)
		out := b.Position(i).Sub(origin)
		strength := m.store.float(radialAcceleration, from+i)
		if m.particles.restsOnPivot(from+i, origin) {
			out = m.particles.directionOffPivot(from + i)
			strength = max(strength, 0)
		}
		radial := out.Unit().Scale(strength)
		b.Accelerate(i, radial.Add(axis.Cross(out).Unit().Scale(m.store.float(tangentialAcceleration, from+i))))
	}
}
