package engine

import "math"

const (
	flags  attribute = 40
	pivotX attribute = 41
	pivotY attribute = 42
	pivotZ attribute = 43
)

// The bits of flags. setPivots writes them all at a birth.
const (
	// hasPivot is set if the particle's own pivot stands in for the emitter's origin.
	hasPivot = 1 << iota
	// otherHanded is set if the simulation has turned round and left the particle as it was.
	otherHanded
)

// This comes after the behaviours that use a pivot, since it looks at what they gave the newborns.
var pivotBehaviour = behaviour{order: 137, validate: alwaysValid, cpuOnly: runsOnGPU, samples: 1 << flags, spawn: setPivots}

// pivot gives the point and the axis about which a particle circles: the emitter's origin, or where
// its parent set it off.
func (ps *particles) pivot(slot int) (origin, axis Vec3) {
	emitter := ps.state.birthFrame()
	origin = emitter.origin
	if ps.store.bits(flags, slot)&hasPivot != 0 {
		origin = ps.store.vector(pivotX, slot)
	}
	origin = origin.Sub(ps.origin)
	if ps.state.emitter.Dimensions == 2 {
		return Vec3{X: origin.X, Y: origin.Y}, Vec3{Z: 1}
	}
	var room basis
	return origin, ps.ownAxes(slot, &room)[1]
}

// setPivots gives the particles from a slot on a pivot of their own, if a parent placed them and they
// have a use for one.
func setPivots(s *spawner, from int, parent *Parent) {
	store := s.store
	// EndRadius gives its radial speed later, as each is launched.
	used := store.nonzero&(orbitAttributes|pivotPullAttributes) != 0 || s.state.emitter.EndRadius.set
	if parent == nil || !parent.Places && parent.frame == nil || !used {
		store.fillBits(flags, from, store.length, 0)
		return
	}
	origin := s.state.spawnFrame(parent).origin
	store.fillBits(flags, from, store.length, hasPivot)
	store.fillBits(pivotX, from, store.length, math.Float32bits(origin.X))
	store.fillBits(pivotY, from, store.length, math.Float32bits(origin.Y))
	store.fillBits(pivotZ, from, store.length, math.Float32bits(origin.Z))
	for i, own := range parent.ownFrames(store.length - from) {
		s.particles.setVector(pivotX, from+i, own.origin)
	}
}

// restsOnPivot reports whether a particle lies at rest on its pivot.
func (ps *particles) restsOnPivot(slot int, pivot Vec3) bool {
	return ps.store.vector(positionX, slot) == pivot && ps.store.vector(velocityX, slot) == Vec3{}
}

// directionOffPivot gives the direction in which a particle leaves its pivot, in simulation space.
func (ps *particles) directionOffPivot(slot int) Vec3 {
	way := ps.state.rng.escapeDirection(ps.store.bits(serial, slot), ps.state.emitter.Dimensions == 2)
	var room basis
	return ps.state.inPlane(ps.ownAxes(slot, &room).apply(way)).Unit()
}
