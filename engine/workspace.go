package engine

import (
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A workspace is the memory that a simulation needs only while it steps or gives births. It is borrowed
// for that long, so a thousand small simulations share one, which stays in the cache.
type workspace struct {
	integrator integrator
	// parent and newborn are what behaviours are shown of the births in hand.
	parent  Parent
	newborn newborn
	waiting waitingBirths
}

// spareWorkspaces are those not in use. The first is taken first, so one goroutine always meets the same.
// A sync.Pool would drop them, and a warm step must not allocate.
var spareWorkspaces [64]atomic.Pointer[workspace]

// newWorkspace has full room at once, since it cannot know which simulation will borrow it next.
func newWorkspace() *workspace {
	w := new(workspace)
	for column := range w.integrator.scratch {
		w.integrator.scratch.block(column, blockSize)
	}
	w.integrator.blocks = new([2]Block)
	for i := range w.integrator.blocks {
		w.integrator.blocks[i].begin(blockSize, 0, 0, false)
	}
	w.waiting.items = make([]queuedBirths, 0, 16)
	return w
}

// workspace gives the one that the simulation has borrowed, and borrows one if it has none.
func (s *Simulation) workspace() *workspace {
	if s.borrowed == nil {
		s.borrow(takeWorkspace())
	}
	return s.borrowed
}

func (s *Simulation) borrow(w *workspace) {
	s.borrowed = w
	w.integrator.bind(&s.particles, &s.recorder)
}

func takeWorkspace() *workspace {
	for i := range spareWorkspaces {
		if spare := &spareWorkspaces[i]; spare.Load() != nil {
			if w := spare.Swap(nil); w != nil {
				return w
			}
		}
	}
	return newWorkspace()
}

// returnWorkspace ends the loan, if there is one.
func (s *Simulation) returnWorkspace() {
	w := s.borrowed
	if w == nil {
		return
	}
	s.borrowed = nil
	// A spare one must not keep a simulation from being collected.
	w.integrator.unbind()
	w.parent.frame, w.parent.batch = nil, nil
	for i := range spareWorkspaces {
		if spare := &spareWorkspaces[i]; spare.Load() == nil && spare.CompareAndSwap(nil, w) {
			return
		}
	}
}

// bind has the integrator move some particles from now on.
func (m *integrator) bind(p *particles, r *recorder) {
	m.state, m.store, m.particles, m.recorder = p.state, p.store, p, r
	c := &m.collisions
	c.state, c.store, c.particles, c.recorder = p.state, p.store, p, r
}

func (m *integrator) unbind() {
	m.bind(&noParticles, nil)
	m.pass.accelerations = [3]kernel.Input{}
	for i := range m.blocks {
		if b := &m.blocks[i]; b.serials != nil {
			b.X, b.Y, b.Z, b.VX, b.VY, b.VZ = nil, nil, nil, nil, nil, nil
			b.serials, b.rng = nil, nil
		}
	}
}

var noParticles particles
