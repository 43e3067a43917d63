package engine

import "math"

// pivot gives the point and the axis about which a particle circles: the emitter's origin, or where
// its parent set it off.
func (ps *particles) pivot(slot int) (origin, axis Vec3) {
	emitter := ps.state.birthFrame()
	origin = emitter.origin
	if ps.store.bits(hasPivot, slot) != 0 {
		origin = ps.store.vector(pivotX, slot)
	}
	origin = origin.Sub(ps.origin)
	if ps.state.emitter.Dimensions == 2 {
		return Vec3{X: origin.X, Y: origin.Y}, Vec3{Z: 1}
	}
	return origin, emitter.axes[1]
}

// setPivots gives the particles from a slot on a pivot of their own, if a parent placed them and they
// have a use for one.
func (s *spawner) setPivots(from int, parent *Parent, origin Vec3) {
	store := s.store
	if parent == nil || !parent.Places || !s.particles.anyOrbits() && !s.particles.anyPulled() {
		store.fillBits(hasPivot, from, store.length, 0)
		return
	}
	store.fillBits(hasPivot, from, store.length, 1)
	store.fillBits(pivotX, from, store.length, math.Float32bits(origin.X))
	store.fillBits(pivotY, from, store.length, math.Float32bits(origin.Y))
	store.fillBits(pivotZ, from, store.length, math.Float32bits(origin.Z))
}

func (ps *particles) anyOrbits() bool {
	return !ps.store.isZero(orbit) || !ps.store.isZero(radialSpeed)
}

func (ps *particles) anyPulled() bool {
	return !ps.store.isZero(radialAcceleration) || !ps.store.isZero(tangentialAcceleration)
}
