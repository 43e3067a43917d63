package playback

// saveSegment keeps the state at the start of the newer segment, if particles are on a GPU and a
// replay from it could make them again.
func (in *Instance) saveSegment(complete bool) {
	if !in.handedOver || !complete && in.program.summary().gpuLifespan > longestReplay {
		return
	}
	s := &in.history.newer
	if s.state == nil {
		s.state = new(state)
	}
	in.saveState(s.state)
	s.saved, s.complete = true, complete
}

// takeBackExactly gives the instance as it would be had it stayed on the CPU, to the bit, by repeating
// the inputs since a segment began. It gives nil if no particles are on a GPU, or if some may be too old.
func (in *Instance) takeBackExactly() *Instance {
	if !in.handedOver {
		return nil
	}
	// The particles that an incomplete state has wrong must all have died since.
	usable := func(s *segment) bool {
		return s.saved && (s.complete || in.elapsed()-s.time >= in.program.summary().gpuLifespan)
	}
	var segments []*segment
	switch h := &in.history; {
	case usable(&h.newer):
		segments = []*segment{&h.newer}
	case usable(&h.older):
		segments = []*segment{&h.older, &h.newer}
	default:
		return nil
	}
	next := in.program.Play()
	next.KeepFewCheckpoints()
	next.restoreState(segments[0].state)
	for _, s := range segments {
		for i := range s.records {
			next.apply(&s.records[i].Input)
		}
	}
	next.SetShade(in.shade)
	next.inherit(in)
	return next
}
