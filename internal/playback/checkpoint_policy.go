package playback

// A checkpointPolicy says which steps of a seek leave checkpoints.
type checkpointPolicy uint8

const (
	// everyGap fills the budget, so that any moment is a few steps away. Scrubbing needs that.
	everyGap checkpointPolicy = iota
	// afterRewind keeps none, and becomes nearTarget at the first seek backwards.
	afterRewind
	// nearTarget keeps one for each doubling of the distance back from where the seek ends.
	nearTarget
)

// KeepFewCheckpoints suits a game, which has many instances and mostly seeks to skip ahead. The
// instance keeps no checkpoints until it seeks backwards, and then a number that grows with the
// logarithm of its time.
func (in *Instance) KeepFewCheckpoints() { in.policy = afterRewind }

// isNear reports whether a step is, for some n, the last odd multiple of 2ⁿ gaps up to the target.
// Rewinding a step at a time then costs a logarithmic number of steps on average. Step 0 always
// counts, since it saves the prewarm.
func isNear(step, target int64) bool {
	gaps := step / MinCheckpointGap
	lowestBit := gaps & -gaps
	return step == 0 || step <= target && target/MinCheckpointGap-gaps < 2*lowestBit
}

// keepNear drops the checkpoints that are not near a target.
func (c *Checkpoints) keepNear(target int64) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.store.Discard(func(step int64) bool { return !isNear(step, target) })
}

// offerCheckpoint keeps the present step of a seek, if the policy wants it.
func (s *seeker) offerCheckpoint(target int64) {
	in := s.in
	wanted := in.policy == everyGap || in.policy == nearTarget && isNear(in.Step(), target)
	if !wanted {
		return
	}
	s.ownCheckpoints()
	if in.Step()%MinCheckpointGap != 0 || in.dependsOnInputs || in.MemoryBytes() > s.checkpoints.budget/2 {
		return
	}
	for i := range in.emitters {
		if e := &in.emitters[i]; e.pending == nil {
			s.checkpoints.offer(s.keys[i], e.sim, s.inputs, &in.scheduler)
		}
	}
}

// ownCheckpoints gives an instance that has no checkpoints some that are not shared. Any distinct
// keys serve for those, which saves hashing the emitters.
func (s *seeker) ownCheckpoints() {
	if s.checkpoints != nil {
		return
	}
	s.keys = make([]cacheKey, len(s.in.emitters))
	for i := range s.keys {
		s.keys[i] = cacheKey{uint64(i)}
	}
	s.checkpoints = NewCheckpoints(s.budget)
	s.checkpoints.adopt(s.keys, s.inputs)
}
