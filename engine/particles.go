package engine

import (
	"math/bits"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// particles reads and writes single particles of a store, by the clock and the placement of their
// instance. Each worker has its own, since each has its own origin.
type particles struct {
	state *instance
	store *store
	// origin is what positions are measured from while a run of far particles moves, and else zero.
	origin Vec3
	// inSimulationSpace is set while a follower's values have been mapped out of its parent's frame.
	inSimulationSpace bool
}

// configure tells the behaviours that the options have changed.
func (ps *particles) configure() {
	ps.store.settled.behaviours = 0
	for _, b := range ps.state.emitter.behaviours.list {
		if b.configure != nil {
			b.configure(ps)
		}
	}
}

func (ps *particles) setVector(x attribute, slot int, v Vec3) {
	ps.store.setFloat(x, slot, v.X)
	ps.store.setFloat(x+1, slot, v.Y)
	if ps.state.emitter.Dimensions == 3 {
		ps.store.setFloat(x+2, slot, v.Z)
	}
}

func (ps *particles) age(slot int) float32 {
	return ps.state.now.Since(ps.store.float(bornHigh, slot), ps.store.float(bornLow, slot))
}

func (ps *particles) exactAge(slot int) float64 {
	return ps.state.earlier + ps.state.time() - (float64(ps.store.float(bornHigh, slot)) + float64(ps.store.float(bornLow, slot)))
}

func (ps *particles) setAge(slot int, age float64) {
	born := kernel.Split(ps.state.earlier + ps.state.time() - age)
	ps.store.setFloat(bornHigh, slot, born.High)
	ps.store.setFloat(bornLow, slot, born.Low)
}

// carriers gives the active behaviours that move particles apart from their velocity.
func (ps *particles) carriers() behaviourSet { return ps.active(ps.state.emitter.behaviours.carrying) }

// goByVelocity reports whether each particle's motion is just its velocity.
func (ps *particles) goByVelocity() bool {
	return ps.state.emitter.SpeedOverLife == nil && ps.carriers() == 0
}

// isCarried reports whether any behaviour moves a particle apart from its velocity.
func (ps *particles) isCarried(slot int) bool {
	for b := range ps.state.emitter.behaviours.each(ps.carriers()) {
		if b.carries == nil || b.carries(ps, slot) {
			return true
		}
	}
	return ps.inSimulationSpace
}

// motion gives how fast a particle is going, by its velocity and all else that carries it.
func (ps *particles) motion(slot int, life float32) Vec3 {
	o := ps.state.emitter
	motion := ps.store.vector(velocityX, slot)
	if o.SpeedOverLife != nil {
		motion = motion.Scale(ps.curveAt(o.SpeedOverLife, mixSpeed, slot, life))
	}
	// The last behaviour is added first. Saved effects depend on how this sum rounds.
	for set := ps.carriers(); set != 0; {
		last := bits.Len64(uint64(set)) - 1
		motion = o.behaviours.list[last].addMotion(ps, slot, life, motion)
		set &^= 1 << last
	}
	return motion
}
