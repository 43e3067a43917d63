package engine

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A Snapshot is the whole state of a simulation: particles, clock, transform, and whether it emits.
// It holds no other option, nor what a caller's callbacks or random source keep. The values of a
// [Column] are copied as by assignment. The zero Snapshot is empty, and one can be reused.
type Snapshot struct {
	// dimensions is 0 while the snapshot is empty.
	dimensions  int
	notEmitting bool
	progress    progress
	pacing      pacing
	emission    emissionCounts
	spawns      spawnCounts
	optional    optionalColumns
	spawned     uint64
	triggered   []triggeredBurst
	outer       []timeline
	solids      []steppedSolid
	sequences   []frameSequence
	length      int
	columns     [attributeCount]column
	sideTables  []sideTable
	attachments attachmentState
}

// Bytes gives the memory that the snapshot holds.
func (n *Snapshot) Bytes() int {
	total := int(unsafe.Sizeof(*n)) + n.attachments.bytes()
	for a := range n.columns {
		total += cap(n.columns[a].values) * 4
	}
	for _, c := range n.sideTables {
		total += c.bytes()
	}
	return total
}

// Save copies the simulation's state into a snapshot, reusing its memory.
func (s *Simulation) Save(into *Snapshot) {
	store := &s.store
	store.sweep()
	into.dimensions = s.state.emitter.Dimensions
	into.notEmitting = s.state.notEmitting
	into.progress = s.state.progress
	into.pacing = s.pacing
	into.emission = s.emission.emissionCounts
	into.spawns = s.spawner.spawnCounts
	into.optional = store.optionalColumns
	into.spawned = store.spawned
	into.length = store.length
	into.triggered = append(into.triggered[:0], s.emission.triggered...)
	into.outer = append(into.outer[:0], s.state.outer...)
	into.sequences = slices.Clip(s.state.sequences)
	into.solids = append(into.solids[:0], s.state.steppedSolids...)
	for a := range attributeCount {
		c := store.column(a)
		saved := &into.columns[a]
		saved.values = saved.values[:0]
		saved.constant = c.constant
		if c.values != nil {
			saved.values = append(saved.values, c.values[:store.length]...)
		}
	}
	if at := s.state.attached; at != nil {
		into.attachments.copyFrom(&at.attachmentState)
	} else {
		into.attachments.tracked = into.attachments.tracked[:0]
	}
	into.sideTables = reuse.Resized(into.sideTables, len(store.sideTables))
	for i, c := range store.sideTables {
		into.sideTables[i] = c.saveInto(into.sideTables[i])
	}
}

// Restore puts back a snapshot of this simulation, or of one made the same way.
func (s *Simulation) Restore(from *Snapshot) error {
	store := &s.store
	switch {
	case s.stepping || s.spawner.depth > 0:
		return errors.New("engine: cannot restore inside a callback")
	case from.dimensions != s.state.emitter.Dimensions || from.length > s.state.emitter.Capacity || len(from.outer) != len(s.state.outer) ||
		!slices.EqualFunc(store.sideTables, from.sideTables, sideTable.matches) || len(from.attachments.tracked) != s.state.attached.links():
		return errors.New("engine: the snapshot is empty, or of another kind of simulation")
	}
	store.clear()
	store.extend(from.length, s.state.emitter.Capacity)
	s.state.rng.keepKeysFor(store.room)
	for a, saved := range from.columns {
		if len(saved.values) > 0 {
			copy(store.own(attribute(a)), saved.values)
		} else {
			store.fillBits(attribute(a), 0, from.length, saved.constant)
		}
	}
	for i, c := range store.sideTables {
		from.sideTables[i].saveInto(c)
	}
	if at := s.state.attached; at != nil {
		at.copyFrom(&from.attachments)
		at.forgetStep()
	}
	s.state.notEmitting = from.notEmitting
	s.state.progress = from.progress
	s.state.stillSteps = 0 // The segments are those of another step.
	s.pacing = from.pacing
	s.emission.emissionCounts = from.emission
	s.spawner.spawnCounts = from.spawns
	store.optionalColumns = from.optional
	store.spawned = from.spawned
	s.emission.triggered = append(s.emission.triggered[:0], from.triggered...)
	copy(s.state.outer, from.outer)
	s.state.sequences = from.sequences
	s.recorder.events = s.recorder.events[:0]
	s.pacer.fixed = s.state.emitter.FixedTimeStep
	s.pacer.maxSteps = s.state.emitter.MaxStepsPerTick
	s.state.steppedSolids = append(s.state.steppedSolids[:0], from.solids...)
	s.particles.configure()
	s.state.placeSolids()
	return nil
}

// Reserve makes room for as many particles as a simulation has room for, and keeps what the snapshot holds.
func (n *Snapshot) Reserve(s *Simulation) {
	for a := range s.store.owned.each {
		values := &n.columns[a].values
		*values = withRoom(*values, s.store.room)
	}
	if at := s.state.attached; at != nil {
		n.attachments.reserve(&at.attachmentState)
	}
}
