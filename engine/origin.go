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
func (in *instance) isFar() bool {
	if in.emitter.Space == SpaceLocal || in.hasFollowers() {
		return false
	}
	owner := in.inPlane(in.transform.Position)
	own := in.inPlane(in.posed.Position)
	reach := float32(nearby * in.world.scale)
	return owner.Dot(owner) > float32(reach*reach) || own.Dot(own) > nearbyPose*nearbyPose
}

// moveInRuns takes a block through a step, a run of neighbours at a time.
func (m *integrator) moveInRuns(from, to int, dt float32) {
	for runs, first := 1, from; first < to; runs++ {
		end := to
		if runs < maxRuns {
			end = m.endOfRun(first, to)
		}
		m.floatOrigin(first, end)
		m.integrate(first, end, substep{dt: dt}, false)
		m.restoreOrigin(first, end)
		first = end
	}
	m.particles.clampBlock(positionX, from, to)
}

// endOfRun gives the first slot whose particle is too far from the one at from, or else to.
func (m *integrator) endOfRun(from, to int) int {
	store := m.store
	origin := store.vector(positionX, from)
	reach := float32(nearby * m.state.world.scale)
	x, y := store.floats(positionX)[from:to], store.floats(positionY)[from:to]
	z := m.scratch.block(scratchFactors, to-from)
	if m.state.emitter.Dimensions == 3 {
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

// floatOrigin measures some particles from the first of them.
func (m *integrator) floatOrigin(from, to int) {
	store := m.store
	m.particles.origin = store.vector(positionX, from)
	origins := m.particles.origin.axes()
	for axis := range attribute(m.state.emitter.Dimensions) {
		kernel.Recentre(store.floats(positionX + axis)[from:to], origins[axis], store.floats(residualX + axis)[from:to])
	}
}

// restoreOrigin undoes floatOrigin, once the particles have moved.
func (m *integrator) restoreOrigin(from, to int) {
	store := m.store
	origins := m.particles.origin.axes()
	for axis := range attribute(m.state.emitter.Dimensions) {
		position := store.floats(positionX + axis)[from:to]
		previous := store.floats(previousX + axis)[from:to]
		kernel.Uncentre(position, previous, store.floats(residualX + axis)[from:to], origins[axis])
	}
	m.particles.origin = Vec3{}
}
