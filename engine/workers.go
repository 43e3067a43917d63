package engine

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/workers"
)

// SetWorkers sets how many goroutines may share large work, the caller's included, for the whole
// process. It gives the setting before. At 1 no other goroutine is used; 0, the default, is one for
// each core, up to eight. Particles and events are the same for any number, and callbacks and fields
// of the caller's own always run on the caller's goroutine.
func SetWorkers(count int) (before int) { return workers.SetSize(count) }

// A moveJob takes a simulation through a step in shares.
type moveJob struct {
	sim *Simulation
	dt  float32
	// doubles has a shallow copy of the simulation for each share. They write to its columns, each in
	// its own slots, but have their own working space, events and count of tombstones.
	doubles []*Simulation
	shares  int
}

// moveAll moves every particle.
func (s *Simulation) moveAll(dt float32) {
	shares := workers.Shares(s.store.length)
	if shares == 1 || s.trace != nil || s.rng.source != nil || slices.ContainsFunc(s.options.Forces, isCallers) {
		s.moveSlots(0, s.store.length, dt)
		return
	}
	s.ownWhatMoves()
	if s.moving == nil {
		s.moving = &moveJob{sim: s}
	}
	job := s.moving
	for len(job.doubles) < shares {
		job.doubles = append(job.doubles, new(Simulation))
	}
	job.dt, job.shares = dt, shares
	workers.Run(job, shares)
	for _, double := range job.doubles[:shares] {
		s.store.tombstones += double.store.tombstones
		s.events = append(s.events, double.events[:min(len(double.events), max(s.eventRoom()-len(s.events), 0))]...)
		// An idle double must not keep columns that the store has outgrown.
		double.store = store{}
	}
}

// Do implements workers.Job.
func (j *moveJob) Do(share int) {
	double := j.doubles[share]
	scratch := double.scratch
	blocks := double.blocks
	events := double.events[:0]
	solids, spareSolids := append(double.solids[:0], j.sim.solids...), double.spareSolids
	*double = *j.sim
	double.solids, double.spareSolids = solids, spareSolids
	double.scratch = scratch
	double.blocks = blocks
	double.events = events
	double.store.tombstones = 0
	from, to := workers.Span(share, j.shares, double.store.length, blockSize)
	double.moveSlots(from, to, j.dt)
}

func (j *moveJob) bytes() (total int) {
	if j == nil {
		return 0
	}
	for _, double := range j.doubles {
		total += double.scratch.bytes()
	}
	return total
}

// isCallers reports whether a force runs code from outside this package.
func isCallers(force Force) bool {
	switch force.Field.(type) {
	case *Radial, *Turbulence, *Vortex, *Wind:
		return false
	}
	return true
}

// ownWhatMoves gives its own values to each column that moveSlots may write, which a double could
// do only for itself.
func (s *Simulation) ownWhatMoves() {
	store, o := &s.store, &s.options
	for axis := range attribute(o.Dimensions) {
		store.own(positionX + axis)
		store.own(previousX + axis)
		store.own(velocityX + axis)
		if s.far {
			store.own(residualX + axis)
		}
	}
	if o.KeepsHeading {
		store.vectors(headingX, 0, 0)
	}
	spins := !store.isZero(spin)
	if spins {
		store.own(rotation)
	}
	if spins && s.anyOld() {
		store.own(residualRotation)
	}
	for i := range o.Colliders {
		c := &o.Colliders[i]
		if spins && c.Friction > 0 {
			store.own(spin)
		}
		if c.LifeLoss > 0 && c.LifeLoss < 1 {
			store.own(lifetime)
		}
	}
	if len(o.Paths) > 0 {
		store.own(travelled)
	}
	if !store.isZero(sequenceIndex) {
		store.own(shownFrame)
	}
}
