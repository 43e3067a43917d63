package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

// Offload leaves to a GPU the emitters that ask for it and can run there. The instance then only counts their
// particles, so Save, Seek, Checksum and Bounds need a Rebuild first.
func (j *Journal) Offload() {
	in := j.in
	if j.offloaded || in.listening != 0 || in.mixesHands() {
		return
	}
	for i := range in.emitters {
		if in.program.runsOnGPU(i) {
			in.emitters[i].sim.Offload()
			j.offloaded = true
		}
	}
	if j.offloaded {
		j.startGPULog()
	}
}

// Offloaded reports whether a GPU has some of the particles.
func (j *Journal) Offloaded() bool { return j.offloaded }

// startGPULog saves the instance as it is offloaded, while the CPU still has every value of its particles.
func (j *Journal) startGPULog() {
	in := j.in
	j.ownLog()
	j.closeSegments()
	steps := int(min(in.program.StepsToReach(j.segmentLength())+1, maxSegmentInputs))
	for _, s := range [...]*segment{&j.log.older, &j.log.newer} {
		s.inputs = slices.Grow(s.inputs, steps)
		s.state = &state{sims: make([]engine.Snapshot, len(in.emitters))}
	}
	j.saveSegment(true)
}

// reserveSegments grows the segments' saved states along with the simulations, so that they do not allocate
// later, in steady play.
func (j *Journal) reserveSegments() {
	in := j.in
	for i := range in.emitters {
		j.log.older.state.sims[i].Reserve(in.emitters[i].sim)
		j.log.newer.state.sims[i].Reserve(in.emitters[i].sim)
	}
}

// saveSegment keeps the state at the start of the newer segment, if particles are on a GPU and a
// replay from it could make them again.
func (j *Journal) saveSegment(complete bool) {
	in := j.in
	if !j.offloaded || !complete && in.program.summary().gpuLifespan > longestReplay {
		return
	}
	s := &j.log.newer
	s.state.save(in)
	s.saved = true
	s.complete = complete
}

// replayOnCPU gives the instance as it would be had it stayed on the CPU, to the bit, by repeating
// the inputs since a segment began. It gives nil if no particles are on a GPU, or if some may be too old.
func (j *Journal) replayOnCPU() *Instance {
	in := j.in
	if !j.offloaded {
		return nil
	}
	// The particles that an incomplete state has wrong must all have died since.
	usable := func(s *segment) bool {
		return s.saved && (s.complete || j.in.elapsed()-s.time >= in.program.summary().gpuLifespan)
	}
	var segments []*segment
	switch l := j.log; {
	case usable(&l.newer):
		segments = []*segment{&l.newer}
	case usable(&l.older):
		segments = []*segment{&l.older, &l.newer}
	default:
		return nil
	}
	next := in.program.Play()
	next.KeepFewCheckpoints()
	next.SetCollision(in.collision)
	segments[0].state.restore(next)
	for _, s := range segments {
		for i := range s.inputs {
			s.inputs[i].Apply(next)
		}
	}
	next.SetTint(in.tint)
	next.journal.inherit(j)
	return next
}
