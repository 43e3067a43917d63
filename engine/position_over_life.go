package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

type positionOverLifeOptions struct {
	// PositionOverLife adds to a particle's position, along the emitter's axes. A particle is born at
	// its value at 0, and each step moves it by as much as the curves change. It is live.
	PositionOverLife AxisTables
}

const (
	mixDisplacement choice = 85
)

var positionOverLifeBehaviour = behaviour{
	order:       122,
	validate:    alwaysValid,
	cpuOnly:     func(o *Options) string { return reasonIf(o.PositionOverLife.isSet(), "position over life") },
	gpuPriority: 51,
	enabled:     func(o *Options) bool { return o.PositionOverLife.isSet() },
	launch: func(s *spawner, l *newborn) {
		first := s.state.emitter.PositionOverLife.at(s.particles, mixDisplacement, l.slot, 0)
		l.offset = l.offset.Add(s.state.inPlane(l.emitter.vector(first))).bound(farthest)
	},
	move:      displaceParticles,
	addMotion: addDisplacementRate,
	writes:    writesNothing,
}

func displaceParticles(m *integrator) {
	p := &m.pass
	ps := m.particles
	// In float64, so that a step starts where the last one ended, and a jump in a curve counts once.
	dt := m.state.clock.dt
	if p.partial {
		dt = float64(p.dt)
	}
	for slot := p.from; slot < p.to; slot++ {
		age := ps.exactAge(slot) - p.ago
		life := float64(m.store.float(lifetime, slot))
		shift := displacement(ps, slot, float32((age-dt)/life), float32(age/life))
		ps.setVector(positionX, slot, m.store.vector(positionX, slot).Add(shift))
	}
}

func addDisplacementRate(ps *particles, slot int, life float32, motion Vec3) Vec3 {
	const reach = 1.0 / 256 // One piece of a baked curve.
	from, to := exact.Unit(life-reach), exact.Unit(life+reach)
	seconds := float32((to - from) * ps.store.float(lifetime, slot))
	if !(seconds > 0) {
		return motion
	}
	return motion.Add(displacement(ps, slot, from, to).Scale(min(1/seconds, largest)).bound(farthest))
}

// displacement gives how far PositionOverLife moves a particle between two shares of its life, in its own space.
func displacement(ps *particles, slot int, from, to float32) Vec3 {
	in := ps.state
	path := &in.emitter.PositionOverLife
	change := path.at(ps, mixDisplacement, slot, to).Sub(path.at(ps, mixDisplacement, slot, from))
	var room basis
	return in.inPlane(ps.ownAxes(slot, &room).apply(change.Scale(in.birthFrame().scale).bound(farthest)))
}
