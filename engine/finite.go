package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// farthest bounds positions, and all that is drawn. Its square still fits a float32.
const farthest = 1e18

// clampOption clamps a number to the range of an option, and takes NaN to 0.
func clampOption(x float32) float32 { return exact.Bound(x, largest) }

func (v Vec3) bound(most float32) Vec3 {
	return Vec3{exact.Bound(v.X, most), exact.Bound(v.Y, most), exact.Bound(v.Z, most)}
}

// clampBlock clamps the particles of a block whose rotation, or a vector, has gone beyond farthest.
// Extreme options can take them there, and from there to infinity and NaN.
func (ps *particles) clampBlock(x attribute, from, to int) {
	store := ps.store
	var room [blockSize / 64]uint64
	sound := kernel.Marks(room[:kernel.Words(to-from)])
	kernel.Within(store.floats(x)[from:to], store.input(x+1, from, to), store.input(x+2, from, to), store.input(rotation, from, to), sound, farthest*farthest)
	if sound.Count() == to-from {
		return
	}
	for i := range to - from {
		if !sound.Has(i) {
			ps.clampParticle(from + i)
		}
	}
}

func (ps *particles) clampParticle(slot int) {
	store := ps.store
	for _, x := range [...]attribute{positionX, previousX, velocityX} {
		ps.setVector(x, slot, store.vector(x, slot).bound(farthest))
	}
	for _, angle := range [...]attribute{rotation, previousRotation} {
		store.setFloat(angle, slot, exact.Bound(store.float(angle, slot), farthest))
	}
}

// clampNewborns looks at velocities too, which have not yet moved their particles.
func (ps *particles) clampNewborns(from, to int) {
	for ; from < to && to-from < fewBirths; from++ {
		p := ps.store.vector(positionX, from)
		v := ps.store.vector(velocityX, from)
		angle := ps.store.float(rotation, from)
		if !(p.Dot(p)+v.Dot(v)+float32(angle*angle) < farthest*farthest) {
			ps.clampParticle(from)
		}
	}
	for ; from < to; from += blockSize {
		ps.clampBlock(positionX, from, min(from+blockSize, to))
		ps.clampBlock(velocityX, from, min(from+blockSize, to))
	}
}
