package engine

import "math/bits"

// Most behaviours give every newborn of an emitter the same values, which the store holds as constants. For a
// birth or two a step, finding that out again would cost more than the birth.

// settledSpawns are the behaviours whose spawn would change nothing, for a newborn with no parent at a scale.
// They are forgotten whenever the options, a constant or the set of columns changes.
type settledSpawns struct {
	behaviours behaviourSet
	scale      float32
}

// spawnBehaviours has each behaviour give its values to the newborns, which lie from a slot on.
func (s *spawner) spawnBehaviours(from int, parent *Parent) {
	table := s.state.emitter.behaviours
	if parent != nil {
		for each := range table.each(table.spawning) {
			each.spawn(s, from, parent)
		}
		return
	}
	settled := &s.store.settled
	if scale := s.state.birthFrame().scale; scale != settled.scale {
		*settled = settledSpawns{scale: scale}
	}
	// One that runs may unsettle those after it.
	for left := table.spawning; left&^settled.behaviours != 0; {
		i := bits.TrailingZeros64(uint64(left &^ settled.behaviours))
		each := table.list[i]
		each.spawn(s, from, nil)
		if each.samples != 0 && each.samples&s.store.owned == 0 {
			settled.behaviours |= 1 << i
		}
		left &^= 2<<i - 1
	}
}
