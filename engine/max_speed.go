package engine

type maxSpeedOptions struct {
	// MaxSpeed, if set, limits velocity. It is live.
	MaxSpeed float32
}

var maxSpeedBehaviour = behaviour{
	order:       110,
	validate:    func(o *Options, check *validator) { check.within("MaxSpeed", float64(o.MaxSpeed), 0, largest) },
	cpuOnly:     func(o *Options) string { return reasonIf(o.MaxSpeed > 0, "thrust and top speed") },
	gpuPriority: 60,
	placed: func(s *spawner, from int) {
		for slot := from; s.state.emitter.MaxSpeed > 0 && slot < s.store.length; slot++ {
			limitSpeed(s.particles, slot)
		}
	},
	enabled:         func(o *Options) bool { return o.MaxSpeed > 0 },
	move:            limitMoves,
	followsVelocity: true,
	writes:          writesNothing,
}

// limitMoves takes back the part of each particle's move that went beyond MaxSpeed.
func limitMoves(m *integrator) {
	p := &m.pass
	for slot := p.from; slot < p.to; slot++ {
		if limitSpeed(m.particles, slot) {
			way := m.store.vector(velocityX, slot).Scale(p.speeds.At(slot-p.from) * p.dt)
			m.particles.setVector(positionX, slot, m.store.vector(previousX, slot).Add(way))
		}
	}
}

// limitSpeed holds a particle's velocity to MaxSpeed, and reports whether it had to.
func limitSpeed(ps *particles, slot int) bool {
	velocity := ps.store.vector(velocityX, slot)
	limit := float32(ps.state.emitter.MaxSpeed * ps.state.birthFrame().scale)
	speed := velocity.Length()
	if limit == 0 || speed <= limit {
		return false
	}
	ps.setVector(velocityX, slot, velocity.Unit().Scale(limit))
	return true
}
