package checkpoint

import (
	"slices"
	"sort"
)

// A State is what a Store keeps. It must not change once it is kept.
type State interface {
	// Bytes gives the memory that it holds.
	Bytes() int
}

// A Store has a series of states for each key, at multiples of a gap. When it would go over its budget,
// it doubles the gap and drops the states between. It is for one goroutine at a time.
type Store[K comparable, S State] struct {
	budget, bytes int
	minGap, gap   int64
	// series are in order of step.
	series map[K][]entry[S]
}

type entry[S State] struct {
	step  int64
	state S
}

// NewStore gives an empty store for some keys. The budget is in bytes, and the gap in steps.
func NewStore[K comparable, S State](budget int, gap int64, keys ...K) *Store[K, S] {
	s := &Store[K, S]{budget: max(budget, 0), minGap: gap, gap: gap}
	s.Retain(keys, 0)
	return s
}

// Bytes gives the memory now held.
func (s *Store[K, S]) Bytes() int { return s.bytes }

// Gap gives the present number of steps between states.
func (s *Store[K, S]) Gap() int64 { return s.gap }

// Len counts the states now held.
func (s *Store[K, S]) Len() (count int) {
	for _, list := range s.series {
		count += len(list)
	}
	return count
}

// Retain makes these the store's keys, and keeps only their states up to a step. If that frees any
// memory, the gap goes back to its first value.
func (s *Store[K, S]) Retain(keys []K, lastStep int64) {
	before := s.bytes
	series := make(map[K][]entry[S], len(keys))
	for _, key := range keys {
		series[key] = s.series[key]
	}
	s.series = series
	s.Discard(func(step int64) bool { return step > lastStep })
	if s.bytes < before {
		s.gap = s.minGap
	}
}

// Discard drops the states of some steps.
func (s *Store[K, S]) Discard(unwanted func(step int64) bool) {
	s.bytes = 0
	for key, list := range s.series {
		list = slices.DeleteFunc(list, func(e entry[S]) bool { return unwanted(e.step) })
		s.series[key] = list
		for _, e := range list {
			s.bytes += e.state.Bytes()
		}
	}
}

// Nearest gives a key's last state at or before a step, and the step that it is of.
func (s *Store[K, S]) Nearest(key K, step int64) (state S, at int64, ok bool) {
	list := s.series[key]
	count := countUpTo(list, step)
	if count == 0 {
		return state, 0, false
	}
	return list[count-1].state, list[count-1].step, true
}

// Wants reports whether a state is due at a step and is not yet held. Ask before saving one.
func (s *Store[K, S]) Wants(key K, step int64) bool {
	_, known := s.series[key]
	_, at, held := s.Nearest(key, step)
	return known && step%s.gap == 0 && (!held || at < step)
}

// Keep adds a state if it is wanted and room can be made for it.
func (s *Store[K, S]) Keep(key K, step int64, state S) {
	for s.Wants(key, step) {
		if s.bytes+state.Bytes() <= s.budget {
			list := s.series[key]
			s.series[key] = slices.Insert(list, countUpTo(list, step), entry[S]{step, state})
			s.bytes += state.Bytes()
			return
		}
		if !s.canThin() {
			return
		}
		s.gap *= 2
		s.Discard(func(step int64) bool { return step%s.gap != 0 })
	}
}

// canThin reports whether any state is of a step after 0, which no gap drops.
func (s *Store[K, S]) canThin() bool {
	for _, list := range s.series {
		if countUpTo(list, 0) < len(list) {
			return true
		}
	}
	return false
}

// countUpTo counts the entries at or before a step.
func countUpTo[S State](list []entry[S], step int64) int {
	return sort.Search(len(list), func(i int) bool { return list[i].step > step })
}
