package engine

type velocityOverLifeOptions struct {
	// VelocityOverLife carries particles along the emitter's axes, apart from velocity. It is live.
	VelocityOverLife AxisTables
}

var velocityOverLifeBehaviour = behaviour{
	order:       120,
	validate:    alwaysValid,
	cpuOnly:     func(o *Options) string { return reasonIf(o.VelocityOverLife.isSet(), "velocity or pull over life") },
	gpuPriority: 50,
	enabled:     func(o *Options) bool { return o.VelocityOverLife.isSet() },
	move: func(m *integrator) {
		for i, life := range m.lives() {
			slot := m.pass.from + i
			m.particles.setVector(positionX, slot, m.store.vector(positionX, slot).Add(driftAt(m.state, life).Scale(m.pass.dt)))
		}
	},
	addMotion: func(ps *particles, _ int, life float32, motion Vec3) Vec3 { return motion.Add(driftAt(ps.state, life)) },
	writes:    writesNothing,
}

// driftAt gives VelocityOverLife at a share of a life, in simulation space.
func driftAt(in *instance, life float32) Vec3 {
	return in.inPlane(in.birthFrame().vector(in.emitter.VelocityOverLife.at(life)))
}
