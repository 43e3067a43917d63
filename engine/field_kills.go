package engine

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// Fields kill last, once thrust too has acted, since where a particle is going decides whether it dies.
var fieldKillsBehaviour = behaviour{
	order:    100,
	validate: alwaysValid,
	cpuOnly: func(o *Options) string {
		return reasonIf(slices.ContainsFunc(o.Forces, func(f Force) bool {
			radial, ok := f.Field.(*Radial)
			return ok && radial.KillRadius > 0
		}), "a kill radius")
	},
	gpuPriority: 20,
	enabled:     func(o *Options) bool { return len(o.Forces) > 0 },
	accelerate: func(m *integrator, b *Block) {
		if len(b.placedKillSpheres) > 0 {
			killInSpheres(m, b)
		}
		for _, i := range b.killed {
			m.recorder.noteDeath(m.pass.from+i, DiedInKillRadius)
			m.recorder.die(m.pass.from+i, m.state.startOf(m.pass.substep), b.Position(i))
		}
	},
	writes: writesNothing,
}

// A killSphere is a ball, in its field's frame, that kills.
type killSphere struct {
	centre Vec3
	radius float32
}

// nearest gives the share of a straight path at which it is nearest the centre.
func (k killSphere) nearest(start, path Vec3) float32 {
	return exact.Unit(k.centre.Sub(start).Dot(path) / path.Dot(path))
}

// A placedKillSphere is a kill sphere and the force that it came from.
type placedKillSphere struct {
	killSphere
	force *Force
}

// killInSpheres kills the particles that are about to pass through a kill sphere. Their paths are known only
// once every force has acted.
func killInSpheres(m *integrator, b *Block) {
	from := m.pass.from
	part := m.pass.substep
	o := m.state.emitter
	// The path is foreseen as a whole step rounds it, even in a partial pass.
	life := m.scratch.block(scratchLife, b.Len())
	m.particles.fillLife(life, from, float32(b.DT/2)+float32(part.ago))
	damping := dampingBy(m, m.sample(o.DragOverLife, mixDrag, scratchFactors, life))
	speeds := m.sample(o.SpeedOverLife, mixSpeed, scratchSpeeds, life)
	gravity := m.state.gravity()
	for _, k := range b.placedKillSpheres {
		shared := m.state.anchorFrame(k.force.Anchor, m.particles.origin)
		var room frame
		stretch := m.state.stretch()
		for i := range b.Len() {
			push := gravity.Add(Vec3{b.AX[i], b.AY[i], b.AZ[i]}).Scale(b.DT)
			path := b.flatten(b.Velocity(i).Add(push).Scale(damping.At(i) * speeds.At(i) * b.DT))
			start, way := b.Position(i), path
			if space, follows := m.followerSpace(b, i); follows {
				start = space.pointBefore(start)
				way = space.point(b.Position(i).Add(path)).Sub(start)
			}
			anchor := m.particles.anchorFor(from+i, k.force.Anchor, &shared, &room)
			ownStart := b.flatten(anchor.pointBack(start.times(stretch)))
			ownPath := b.flatten(anchor.vectorBack(way.times(stretch)))
			share := k.nearest(ownStart, ownPath)
			place := ownStart.Add(ownPath.Scale(share))
			if place.Sub(k.centre).Length() <= k.radius && k.force.Volume.weight(place, b.Flat) > 0 {
				m.recorder.noteDeath(from+i, DiedInKillRadius)
				m.recorder.die(from+i, m.state.startOf(part)+float64(float32(share*b.DT)), b.Position(i).Add(path.Scale(share)))
			}
		}
	}
}
