package engine

import (
	"cmp"

	"github.com/fxeditor/fxeditor/engine/gpudata"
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

func (r *Radial) self() Field { return r }

func (r *Radial) appendGPU(forces []gpudata.Force, f gpudata.Force, b Block) []gpudata.Force {
	f.Kind = gpudata.KindRadial + float32(r.Falloff)
	f.Point = b.flatten(r.Position).axes()
	f.Strength = r.Strength
	f.Length = leastDistance(r.MinDistance)
	if r.Falloff == FalloffLinear {
		f.Length = r.Radius
	}
	return append(forces, f)
}

// Accelerate implements Field.
func (r *Radial) Accelerate(b *Block) {
	centre := b.flatten(r.Position)
	least := leastDistance(r.MinDistance)
	if r.Falloff == FalloffInverseSquare {
		kernel.InverseSquare(b.AX, b.AY, b.AZ, b.X, b.Y, b.Z, centre.X, centre.Y, centre.Z, r.Strength, least)
	}
	for i := 0; r.Falloff != FalloffInverseSquare && i < b.Len(); i++ {
		out := b.Position(i).Sub(centre)
		strength := r.Strength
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
