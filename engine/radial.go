package engine

import (
	"cmp"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A Falloff says how a Radial weakens with distance.
type Falloff uint8

const (
	// FalloffInverseSquare divides by the square of the distance, as gravity does.
	FalloffInverseSquare Falloff = iota
	// FalloffNone is as strong everywhere.
	FalloffNone
	// FalloffLinear is whole at the centre, and falls in a straight line to nothing at the Radius.
	FalloffLinear
)

// A Radial is a Field that pushes away from a point or, with a negative Strength, pulls towards it.
// A particle at rest on the point itself is pushed in a random direction.
type Radial struct {
	// Position is the centre. In 2D its Z is ignored.
	Position Vec3
	Strength float32
	// MinDistance, 0.1 by default, is the distance within which FalloffInverseSquare grows no stronger.
	MinDistance float32
	// Radius is where FalloffLinear ends.
	Radius float32
	// KillRadius, if set, kills the particles that come so near, even in passing.
	KillRadius float32
	Falloff    Falloff
}

func (r *Radial) validate(check *validator) {
	check.vector("a radial field's Position", r.Position)
	check.signed("a radial field's Strength", Exactly(r.Strength))
	check.within("a radial field's MinDistance", float64(r.MinDistance), 0, largest)
	check.within("a radial field's Radius", float64(r.Radius), 0, largest)
	check.within("a radial field's KillRadius", float64(r.KillRadius), 0, largest)
	check.require(r.Falloff <= FalloffLinear, "a radial field's Falloff", "one of the falloffs")
}

// Accelerate implements Field.
func (r *Radial) Accelerate(b *Block) {
	centre, least := b.flatten(r.Position), leastDistance(r.MinDistance)
	if r.Falloff == FalloffInverseSquare {
		kernel.InverseSquare(b.AX, b.AY, b.AZ, b.X, b.Y, b.Z, centre.X, centre.Y, centre.Z, r.Strength, least)
	}
	for i := 0; r.Falloff != FalloffInverseSquare && i < b.Len(); i++ {
		out, strength := b.Position(i).Sub(centre), r.Strength
		if r.Falloff == FalloffLinear {
			strength *= exact.Unit(1 - out.Length()/r.Radius)
		}
		b.Accelerate(i, out.Unit().Scale(strength))
	}
	if r.Strength > 0 {
		b.pushOffCentre(centre, Vec3{}, r.strengthAtCentre())
	}
	if r.KillRadius > 0 {
		b.killSpheres = append(b.killSpheres, killSphere{centre, r.KillRadius})
	}
}

func (r *Radial) strengthAtCentre() float32 {
	switch least := leastDistance(r.MinDistance); {
	case r.Falloff == FalloffInverseSquare:
		return r.Strength / float32(least*least)
	case r.Falloff == FalloffLinear && r.Radius == 0:
		return 0
	}
	return r.Strength
}

// leastDistance gives a field's MinDistance, large enough to divide by twice.
func leastDistance(option float32) float32 { return max(cmp.Or(option, 0.1), 1e-6) }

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
func (m *integrator) killInSpheres(b *Block, from int, part substep) {
	life := m.scratch.block(scratchLife, b.Len())
	m.particles.fillLife(life, from, float32(b.DT/2)+float32(part.ago))
	damping := m.damping(from, from+b.Len(), b.DT, life)
	speeds, gravity := m.factors(m.state.emitter.SpeedOverLife, life), m.state.gravity()
	for _, k := range b.placedKillSpheres {
		anchor, stretch := m.state.anchorFrame(k.force.Anchor, m.particles.origin), m.state.stretch()
		for i := range b.Len() {
			push := gravity.Add(Vec3{b.AX[i], b.AY[i], b.AZ[i]}).Scale(b.DT)
			path := b.flatten(b.Velocity(i).Add(push).Scale(damping.At(i) * speeds.At(i) * b.DT))
			ownStart, ownPath := b.flatten(anchor.pointBack(b.Position(i).times(stretch))), b.flatten(anchor.vectorBack(path.times(stretch)))
			share := k.nearest(ownStart, ownPath)
			place := ownStart.Add(ownPath.Scale(share))
			if place.Sub(k.centre).Length() <= k.radius && k.force.Volume.weight(place, b.Flat) > 0 {
				m.recorder.noteDeath(from+i, DiedInKillRadius)
				m.recorder.die(from+i, m.state.startOf(part)+float64(float32(share*b.DT)), b.Position(i).Add(path.Scale(share)))
			}
		}
	}
}
