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
func (s *Simulation) clampBlock(x attribute, from, to int) {
	store := &s.store
	var room [blockSize / 64]uint64
	sound := kernel.Marks(room[:kernel.Words(to-from)])
	kernel.Within(store.floats(x)[from:to], store.input(x+1, from, to), store.input(x+2, from, to), store.input(rotation, from, to), sound, farthest*farthest)
	if sound.Count() == to-from {
		return
	}
	for i := range to - from {
		if !sound.Has(i) {
			s.clampParticle(from + i)
		}
	}
}

func (s *Simulation) clampParticle(slot int) {
	store := &s.store
	for _, x := range [...]attribute{positionX, previousX, velocityX} {
		s.setVector(x, slot, store.vector(x, slot).bound(farthest))
	}
	for _, angle := range [...]attribute{rotation, previousRotation} {
		store.setFloat(angle, slot, exact.Bound(store.float(angle, slot), farthest))
	}
}

// clampNewborns looks at velocities too, which have not yet moved their particles.
func (s *Simulation) clampNewborns(from, to int) {
	for ; from < to && to-from < fewBirths; from++ {
		p := s.store.vector(positionX, from)
		v := s.store.vector(velocityX, from)
		angle := s.store.float(rotation, from)
		if !(p.Dot(p)+v.Dot(v)+float32(angle*angle) < farthest*farthest) {
			s.clampParticle(from)
		}
	}
	for ; from < to; from += blockSize {
		s.clampBlock(positionX, from, min(from+blockSize, to))
		s.clampBlock(velocityX, from, min(from+blockSize, to))
	}
}
