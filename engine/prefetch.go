package engine

import (
	"math/bits"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// One of many small simulations has left the cache by its next turn, and its columns are too short for the CPU
// to see coming. So they are asked for ahead of use.

// drawnAttributes leaves out the common ones that Fill seldom reads.
const drawnAttributes = allAttributes &^ (1<<serial | 7<<velocityX | 7<<residualX | 1<<drag | 1<<spin)

// Prefetch asks for the simulation, but not its particles, to be brought into the CPU's cache. It only reads,
// and does not wait. Call it a turn or two before filling one of many small simulations.
func (s *Simulation) Prefetch() {
	kernel.Prefetch(unsafe.Slice(&s.store, 1))
	kernel.Prefetch(unsafe.Slice((*byte)(unsafe.Pointer(&s.state)), restingBytes))
}

// restingBytes is how much of an instance is in use while it is at rest.
const restingBytes = unsafe.Offsetof(instance{}.progress) + unsafe.Offsetof(progress{}.placement) + unsafe.Offsetof(placement{}.transform)

// prefetchState asks for all that a step at rest reads of the simulation itself.
func (s *Simulation) prefetchState() {
	kernel.Prefetch(unsafe.Slice((*byte)(unsafe.Pointer(s)), unsafe.Offsetof(s.state)+restingBytes))
}

// TickBefore is Tick for a caller that steps another simulation next, which is fetched into the CPU's cache
// meanwhile. No other goroutine may be changing that one. It may be nil.
func (s *Simulation) TickBefore(tick Tick, next *Simulation) {
	s.ahead = lookahead{next, allAttributes}
	s.Tick(tick)
	s.ahead.next = nil
}

// A lookahead fetches a simulation a little at a time, since a CPU stalls if asked for many lines at once.
type lookahead struct {
	next *Simulation
	// wanted are the columns that are still to be asked for.
	wanted attributes
}

// fewColumns is how many are asked for between two stages of a step.
const fewColumns = 3

// beginFetching fetches the next simulation's state or, if none is known, all of this one.
func (s *Simulation) beginFetching() {
	if !kernel.Prefetches {
		return
	}
	if next := s.ahead.next; next != nil {
		next.prefetchState()
	} else if s.store.isSmall() {
		s.prefetchState()
		own := lookahead{next: s}
		own.fetchLists()
		prefetchColumns(s, allAttributes)
	}
}

func prefetchColumns(s *Simulation, wanted attributes) {
	own := lookahead{s, wanted}
	own.fetchColumns(int(attributeCount))
}

// fetchLists fetches what the state points to.
func (l *lookahead) fetchLists() {
	next := l.next
	if !kernel.Prefetches || next == nil {
		return
	}
	kernel.Prefetch(next.state.spans)
	kernel.Prefetch(next.state.segments)
	if next.state.stillSteps < atRest {
		kernel.Prefetch(unsafe.Slice(&next.state.placement, 1))
	}
	if next.store.isSmall() {
		kernel.Prefetch(next.store.dead)
		if next.state.emitter == next.own {
			kernel.Prefetch(unsafe.Slice(next.own, 1))
			if next.own.Options == next.own.room {
				kernel.Prefetch(unsafe.Slice(next.own.room, 1))
			}
		}
	}
}

func (l *lookahead) fetchColumns(count int) {
	if !kernel.Prefetches || l.next == nil || !l.next.store.isSmall() {
		return
	}
	store := &l.next.store
	for l.wanted &= store.owned; count > 0 && l.wanted != 0; count-- {
		kernel.Prefetch(store.header(attribute(bits.TrailingZeros64(uint64(l.wanted)))).values()[:store.length])
		l.wanted &= l.wanted - 1
	}
}

// isSmall reports whether there are particles, and no more than a block.
func (s *store) isSmall() bool { return s.length > 0 && s.length <= blockSize }
