package engine

import "github.com/fxeditor/fxeditor/internal/base/kernel"

// Far from the world's origin a float32 position is too coarse to take in a slow step. There each
// particle keeps a residual, which is what rounding has left out of its position. For a move, a run of
// neighbours is measured from a floating origin among them, and so are pivots, fields and solids.

const (
	// nearby is how far from an origin, at scale 1, a step of a slow particle is still right to 0.1%.
	nearby = 128
	// nearbyPose is the same for an emitter's own position. An effect that is so wide is fast too.
	nearbyPose = 4096
	// nearbySeconds of its own travel is near enough for a fast particle.
	nearbySeconds = 64
	// maxRuns bounds the cost of a block whose particles are scattered far apart.
	maxRuns = 32
)

// isFar reports whether the emitter now stands so far out that its particles need a floating origin.
func (s *Simulation) isFar() bool {
	if s.options.Space == SpaceLocal {
		return false
	}
	owner, own := s.inPlane(s.transform.Position), s.inPlane(s.posed.Position)
	reach := float32(nearby * s.world.scale)
	return owner.Dot(owner) > float32(reach*reach) || own.Dot(own) > nearbyPose*nearbyPose
}

// moveInRuns takes a block through a step, a run of neighbours at a time.
func (s *Simulation) moveInRuns(from, to int, dt float32) {
	for runs, first := 1, from; first < to; runs++ {
		end := to
		if runs < maxRuns {
			end = s.endOfRun(first, to)
		}
		s.floatOrigin(first, end)
		s.moveBlock(first, end, dt)
		s.restoreOrigin(first, end)
		first = end
	}
	s.clampBlock(positionX, from, to)
}

// endOfRun gives the first slot whose particle is too far from the one at from, or else to.
func (s *Simulation) endOfRun(from, to int) int {
	store := &s.store
	origin, reach := store.vector(positionX, from), float32(nearby*s.world.scale)
	x, y := store.floats(positionX)[from:to], store.floats(positionY)[from:to]
	z := s.scratch.block(scratchFactors, to-from)
	if s.options.Dimensions == 3 {
		z = store.floats(positionZ)[from:to]
	} else {
		clear(z)
	}
	var room [blockSize / 64]uint64
	beyond := kernel.Marks(room[:kernel.Words(to-from)])
	kernel.Beyond(x, y, z, origin.X, origin.Y, origin.Z, beyond, float32(reach*reach))
	for i := range beyond.Each {
		if store.vector(positionX, from+i).Sub(origin).Length() > float32(nearbySeconds*store.vector(velocityX, from+i).Length()) {
			return from + i
		}
	}
	return to
}

// floatOrigin measures some particles, and the solids, from the first of those particles.
func (s *Simulation) floatOrigin(from, to int) {
	store := &s.store
	s.origin = store.vector(positionX, from)
	origins := s.origin.axes()
	for axis := range attribute(s.options.Dimensions) {
		kernel.Recentre(store.floats(positionX + axis)[from:to], origins[axis], store.floats(residualX + axis)[from:to])
	}
	s.solids, s.spareSolids = append(s.spareSolids[:0], s.solids...), s.solids
	for i := range s.solids {
		s.solids[i].centre = s.solids[i].centre.Sub(s.origin)
		s.solids[i].fitSkin()
	}
}

// restoreOrigin undoes floatOrigin, once the particles have moved.
func (s *Simulation) restoreOrigin(from, to int) {
	store, origins := &s.store, s.origin.axes()
	for axis := range attribute(s.options.Dimensions) {
		position, previous := store.floats(positionX + axis)[from:to], store.floats(previousX + axis)[from:to]
		kernel.Uncentre(position, previous, store.floats(residualX + axis)[from:to], origins[axis])
	}
	s.solids, s.spareSolids = s.spareSolids, s.solids
	s.origin = Vec3{}
}
