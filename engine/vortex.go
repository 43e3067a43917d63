package engine

import (
	"cmp"

	"github.com/fxeditor/fxeditor/engine/gpudata"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A Vortex is a Field that drives particles round an axis, less the further they are from it.
// A positive Strength is anticlockwise, seen from the axis's tip. A particle at rest on the axis is
// driven off it in a random direction.
type Vortex struct {
	// Position is a point on the axis.
	Position Vec3
	// Axis is +Y by default, and its length does not count. In 2D it is +Z, or −Z if its Z is negative.
	Axis     Vec3
	Strength float32
	// MinDistance, 0.1 by default, is the distance from the axis within which it grows no stronger.
	MinDistance float32
}

func (v *Vortex) validate(check *validator) {
	check.vector("a vortex's Position", v.Position)
	check.vector("a vortex's Axis", v.Axis)
	check.signed("a vortex's Strength", Exactly(v.Strength))
	check.within("a vortex's MinDistance", float64(v.MinDistance), 0, largest)
}

func (v *Vortex) axisIn(b *Block) Vec3 {
	if b.Flat {
		return cmp.Or(Vec3{Z: v.Axis.Z}.Unit(), Vec3{Z: 1})
	}
	return cmp.Or(v.Axis.Unit(), Vec3{Y: 1})
}

func (v *Vortex) self() Field { return v }

func (v *Vortex) appendGPU(forces []gpudata.Force, f gpudata.Force, b Block) []gpudata.Force {
	f.Kind = gpudata.KindVortex
	f.Point = b.flatten(v.Position).axes()
	f.Strength = v.Strength
	f.Axis = v.axisIn(&b).axes()
	f.Length = leastDistance(v.MinDistance)
	return append(forces, f)
}

// Accelerate implements Field.
func (v *Vortex) Accelerate(b *Block) {
	axis := v.axisIn(b)
	centre := b.flatten(v.Position)
	least := leastDistance(v.MinDistance)
	kernel.Vortex(b.AX, b.AY, b.AZ, b.X, b.Y, b.Z, centre.X, centre.Y, centre.Z, axis.X, axis.Y, axis.Z, v.Strength, least)
	b.pushOffCentre(centre, axis, v.Strength/least)
}
