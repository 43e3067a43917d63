package player

import "slices"

// Forget has the world let go of an effect, and of the instances that it keeps for reuse, as when a level is
// unloaded. Those that are playing play on, and go as they end. If the effect is played again, its seeds count up
// from the file's again.
func (w *World) Forget(effect *Effect) {
	if s := w.poolOf[effect]; s != nil {
		delete(w.poolOf, effect)
		s.forgotten = true
		w.dropForgotten()
	}
}

// dropForgotten drops the forgotten pools that have no member left.
func (w *World) dropForgotten() {
	before := len(w.effectPools)
	w.effectPools = slices.DeleteFunc(w.effectPools, func(s *effectPool) bool {
		if !s.forgotten {
			return false
		}
		for _, m := range s.spare {
			*m = member{} // A stale handle may still point here.
		}
		s.spare = nil
		return !slices.ContainsFunc(w.members, func(m *member) bool { return m.effectPool == s })
	})
	if len(w.effectPools) < before {
		// These buffers still point at the effect's instances and textures.
		clear(w.stepping[:cap(w.stepping)])
		w.advancing = advanceJob{}
		w.drawing = worldDrawing{aspect: w.drawing.aspect}
	}
}
