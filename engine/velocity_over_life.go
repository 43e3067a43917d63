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
			m.particles.setVector(positionX, slot, m.store.vector(positionX, slot).Add(driftAt(m.particles, slot, life).Scale(m.pass.dt)))
		}
	},
	addMotion: func(ps *particles, slot int, life float32, motion Vec3) Vec3 {
		return motion.Add(driftAt(ps, slot, life))
	},
	writes: writesNothing,
}

// driftAt gives VelocityOverLife at a share of a life, in a particle's own space.
func driftAt(ps *particles, slot int, life float32) Vec3 {
	in := ps.state
	var room basis
	return in.inPlane(ps.ownAxes(slot, &room).apply(in.emitter.VelocityOverLife.at(ps, mixVelocity, slot, life).Scale(in.birthFrame().scale)))
}
