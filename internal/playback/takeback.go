package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

// startGPUHistory is for an instance that has just been handed over, and so still has its particles whole.
func (in *Instance) startGPUHistory() {
	in.closeSegments()
	steps := int(min(in.program.StepsToReach(in.segmentLength())+1, mostSegmentInputs))
	for _, s := range [...]*segment{&in.history.older, &in.history.newer} {
		s.records = slices.Grow(s.records, steps)
		s.state = &state{sims: make([]engine.Snapshot, len(in.emitters))}
	}
	in.saveSegment(true)
}

// reserveSegments has the segments' states grow as the simulations do, and not lifetimes later in
// the middle of steady play.
func (in *Instance) reserveSegments() {
	for i := range in.emitters {
		in.history.older.state.sims[i].Reserve(in.emitters[i].sim)
		in.history.newer.state.sims[i].Reserve(in.emitters[i].sim)
	}
}

// saveSegment keeps the state at the start of the newer segment, if particles are on a GPU and a
// replay from it could make them again.
func (in *Instance) saveSegment(complete bool) {
	if !in.handedOver || !complete && in.program.summary().gpuLifespan > longestReplay {
		return
	}
	s := &in.history.newer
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
	next.SetTint(in.shade)
	next.inherit(in)
	return next
}
