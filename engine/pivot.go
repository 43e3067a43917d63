package engine

import "math"

// pivot gives the point and the axis about which a particle circles: the emitter's origin, or where
// its parent set it off.
func (s *Simulation) pivot(slot int) (origin, axis Vec3) {
	emitter := s.birthFrame()
	origin = emitter.origin
	if s.store.bits(hasPivot, slot) != 0 {
		origin = s.store.vector(pivotX, slot)
	}
	origin = origin.Sub(s.origin)
	if s.options.Dimensions == 2 {
		return Vec3{X: origin.X, Y: origin.Y}, Vec3{Z: 1}
	}
	return origin, emitter.axes[1]
}

// setPivots gives the particles from a slot on a pivot of their own, if a parent placed them and they
// have a use for one.
func (s *Simulation) setPivots(from int, parent *Parent, origin Vec3) {
	store := &s.store
	if parent == nil || !parent.Places || !s.anyOrbits() && !s.anyPulled() {
		store.fillBits(hasPivot, from, store.length, 0)
		return
	}
	store.fillBits(hasPivot, from, store.length, 1)
	store.fillBits(pivotX, from, store.length, math.Float32bits(origin.X))
	store.fillBits(pivotY, from, store.length, math.Float32bits(origin.Y))
	store.fillBits(pivotZ, from, store.length, math.Float32bits(origin.Z))
}

func (s *Simulation) anyOrbits() bool { return !s.store.isZero(orbit) || !s.store.isZero(radialSpeed) }

func (s *Simulation) anyPulled() bool {
	return !s.store.isZero(radialAcceleration) || !s.store.isZero(tangentialAcceleration)
}
