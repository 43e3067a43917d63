package engine

type accelerationOverLifeOptions struct {
	// AccelerationOverLife adds to Gravity. It is live.
	AccelerationOverLife AxisTables
}

var accelerationOverLifeBehaviour = behaviour{
	order:       70,
	validate:    alwaysValid,
	cpuOnly:     func(o *Options) string { return reasonIf(o.AccelerationOverLife.isSet(), "velocity or pull over life") },
	gpuPriority: 50,
	// WorldGravity adds the pull itself, to turn it.
	enabled: func(o *Options) bool { return o.AccelerationOverLife.isSet() && !o.WorldGravity },
	pull:    pullOverLife,
	writes:  writesNothing,
}

func pullOverLife(ps *particles, slot int, life float32) Vec3 {
	in := ps.state
	return in.inPlane(ps.ownHanded(slot, in.emitter.AccelerationOverLife.at(ps, mixAcceleration, slot, life)).Scale(in.birthFrame().scale))
}
