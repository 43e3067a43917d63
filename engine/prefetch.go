package engine

import (
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

const (
	// drawnAttributes leaves out the common ones that Fill seldom reads.
	drawnAttributes = allAttributes &^ (1<<serial | 1<<velocityX | 1<<velocityY | 1<<velocityZ | 1<<drag | 1<<spin)
)

// prefetch asks for all of a small simulation at once. One of a pool has left the cache by its next
// turn, and its columns are too short for the CPU to see coming.
func prefetch(s *Simulation, wanted attributes) {
	store := &s.store
	if store.length == 0 || store.length > blockSize {
		return
	}
	if wanted == drawnAttributes {
		// Fill does not use the parts that step.
		kernel.Prefetch(unsafe.Slice(&s.state, 1))
		kernel.Prefetch(unsafe.Slice(store, 1))
	} else {
		kernel.Prefetch(unsafe.Slice(s, 1))
	}
	if s.state.emitter == s.own {
		kernel.Prefetch(unsafe.Slice(s.own, 1))
	}
	for a := range (store.owned & wanted).each {
		kernel.Prefetch(store.header(a).values()[:store.length])
	}
}
