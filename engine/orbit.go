package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

type orbitOptions struct {
	// Orbit, in radians/s, carries particles anticlockwise about the emitter's Y axis, or Z in 2D, and
	// RadialSpeed away from its origin. They move positions, apart from velocity.
	Orbit, RadialSpeed Range
}

const (
	orbit       attribute = 38
	radialSpeed attribute = 39

	chooseOrbit       choice = 42
	chooseRadialSpeed choice = 43
)

const orbitAttributes attributes = 1<<orbit | 1<<radialSpeed

var orbitBehaviour = behaviour{
	order: 130,
	validate: func(o *Options, check *validator) {
		check.signed("Orbit", o.Orbit)
		check.signed("RadialSpeed", o.RadialSpeed)
	},
	cpuOnly: func(o *Options) string {
		return reasonIf(!o.Orbit.isZero() || !o.RadialSpeed.isZero(), "orbit and radial speed")
	},
	gpuPriority: 80,
	samples:     orbitAttributes,
	spawn: func(s *spawner, from int, _ *Parent) {
		o := s.state.emitter
		s.sample(orbit, from, o.Orbit, chooseOrbit)
		s.sampleScaled(radialSpeed, from, o.RadialSpeed, chooseRadialSpeed)
	},
	drivenBy: orbitAttributes,
	prepare:  markLeavingPivot,
	move:     orbitParticles,
	addMotion: func(ps *particles, slot int, _ float32, motion Vec3) Vec3 {
		origin, axis := ps.pivot(slot)
		out := ps.store.vector(positionX, slot).Sub(origin)
		return motion.Add(axis.Cross(out).Scale(ps.store.float(orbit, slot))).Add(out.Unit().Scale(ps.store.float(radialSpeed, slot)))
	},
	carries: orbits,
	writes:  writesNothing,
}

func orbits(ps *particles, slot int) bool {
	return ps.store.float(orbit, slot) != 0 || ps.store.float(radialSpeed, slot) != 0
}

// markLeavingPivot marks the particles that RadialSpeed is about to carry off their pivot.
func markLeavingPivot(m *integrator) {
	p := &m.pass
	marks := kernel.Marks(p.leavingPivot[:kernel.Words(p.to-p.from)])
	clear(marks)
	if m.store.isZero(radialSpeed) {
		return
	}
	for slot := p.from; slot < p.to; slot++ {
		if pivot, _ := m.particles.pivot(slot); m.store.float(radialSpeed, slot) > 0 && m.particles.restsOnPivot(slot, pivot) {
			marks.Set(slot - p.from)
		}
	}
}

// orbitParticles turns positions about the pivot, and moves them in or out. Velocities stay as they are.
func orbitParticles(m *integrator) {
	p := &m.pass
	ps := m.particles
	store := m.store
	leaving := kernel.Marks(p.leavingPivot[:])
	for slot := p.from; slot < p.to; slot++ {
		if !orbits(ps, slot) {
			continue
		}
		outwards := float32(store.float(radialSpeed, slot) * p.dt)
		if leaving.Has(slot - p.from) {
			ps.setVector(positionX, slot, store.vector(positionX, slot).Add(ps.directionOffPivot(slot).Scale(outwards)))
			continue
		}
		origin, axis := ps.pivot(slot)
		out := turnedAbout(ps, slot, store.vector(positionX, slot).Sub(origin), axis, float32(store.float(orbit, slot)*p.dt/exact.Turn))
		if distance := out.Length(); distance > 0 && exact.Finite(distance) {
			out = out.Scale(max(distance+outwards, 0) / distance)
		}
		ps.setVector(positionX, slot, origin.Add(out))
	}
}

// turnedAbout turns a vector about an axis. In float32 the sine and cosine are a little off, and the
// same way in every step, so an old particle would spiral in or out.
func turnedAbout(ps *particles, slot int, out, axis Vec3, turns float32) Vec3 {
	along := axis.Scale(out.Dot(axis))
	across := out.Sub(along)
	if !ps.isOld(slot) {
		sin, cos := exact.SinCos(turns)
		return along.Add(across.Scale(cos)).Add(axis.Cross(across).Scale(sin))
	}
	sin, cos := exact.SinCos(float64(turns))
	return out.Add(across.Scale(float32(cos - 1)).Add(axis.Cross(across).Scale(float32(sin))))
}
