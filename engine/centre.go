package engine

import "github.com/fxeditor/fxeditor/internal/base/kernel"

// A particle at rest on the centre of a radial push has no direction to be pushed in. Each is given a
// random one, the same for every such push.

// escapeDirection gives the direction in which a particle leaves a centre.
func (d *rng) escapeDirection(serial uint32, flat bool) Vec3 {
	turns := d.uniform(chooseEscape, serial)
	if flat {
		return around(turns, true)
	}
	return tilted(turns, eitherWay(d.uniform(chooseEscape, ^serial)))
}

// markResting marks the particles that have no velocity. room must be clear.
func markResting(room *[blockSize / 64]uint64, vx []float32, vy, vz kernel.Input) kernel.Marks {
	const nothing = 1e-30
	marks := kernel.Marks(room[:kernel.Words(len(vx))])
	kernel.Within(vx, vy, vz, kernel.Input{}, marks, nothing)
	return marks
}

// pushOffCentre turns the push on the particles at rest on a centre, or on an axis through it, to
// each one's way out. With an axis the push is round it, and else away from the centre.
func (b *Block) pushOffCentre(centre, axis Vec3, strength float32) {
	// A Block that a caller made has no random numbers.
	if b.rng == nil {
		return
	}
	direction := func(out Vec3) Vec3 {
		if axis != (Vec3{}) {
			return axis.Cross(out)
		}
		return out
	}
	rounding := b.rounding + float32(centre.Length()*roundingShare)
	var room [blockSize / 64]uint64
	for i := range markResting(&room, b.VX, kernel.Input{Values: b.VY}, kernel.Input{Values: b.VZ}).Each {
		if given := direction(b.Position(i).Sub(centre)); given.Length() <= rounding {
			wanted := direction(b.rng.escapeDirection(b.serials[i], b.Flat))
			b.Accelerate(i, wanted.Unit().Sub(given.Unit()).Scale(strength))
		}
	}
}

// roundingShare is the share of a coordinate that a few roundings can change it by.
const roundingShare = 5e-7
