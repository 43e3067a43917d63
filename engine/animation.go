package engine

import (
	"math"
	"slices"
)

type animationOptions struct {
	// FrameSequence, FrameDuration and FrameLoop are each particle's starting [Animation].
	FrameSequence []int
	FrameDuration Range
	FrameLoop     bool
	// OtherSequences are as likely to be picked as FrameSequence.
	OtherSequences [][]int
	// StartFrame is the entry of its sequence on which a particle starts or, with none, its frame.
	StartFrame Range
}

const (
	shownFrame    attribute = 32
	sequenceIndex attribute = 33 // among the instance's sequences
	frameDuration attribute = 34
	frameOffset   attribute = 35

	chooseFrameDuration choice = 15
	chooseStartFrame    choice = 50
	chooseSequence      choice = 51
)

// longestGPULoop is the age in seconds up to which a GPU's float32 times frames to a quarter of a millisecond.
const longestGPULoop = 3600

var animationBehaviour = behaviour{
	order: 250,
	validate: func(o *Options, check *validator) {
		check.sequence("FrameSequence", o.FrameSequence)
		for _, frames := range o.OtherSequences {
			check.sequence("OtherSequences", frames)
		}
		check.within("StartFrame", float64(o.StartFrame.low), 0, lastFrame)
		check.within("StartFrame", float64(o.StartFrame.high), 0, lastFrame)
		check.atLeast("FrameDuration", o.FrameDuration, 0)
	},
	cpuOnly: func(o *Options) string {
		return reasonIf(o.FrameLoop && !o.FrameDuration.isZero() && o.Lifetime.high > longestGPULoop, "frames that loop for over an hour")
	},
	gpuPriority: 30,
	configure:   func(ps *particles) { ps.state.findStartSequences() },
	placed:      (*spawner).startAnimation,
	drivenBy:    1 << sequenceIndex,
	finish:      func(m *integrator) { m.particles.animate(m.pass.from, m.pass.to) },
	writes:      func(*particles) attributes { return 1 << shownFrame },
}

// lastFrame is the highest frame that a render buffer can name.
const lastFrame = math.MaxUint16

// An Animation picks a particle's frame by its age.
type Animation struct {
	// Sequence lists the frames to show. With none, the frame stays as it is set.
	Sequence []int
	// Duration is how long each shows. At 0 they share the particle's life equally.
	Duration float32
	// Loop starts the sequence again at its end; else the last frame holds.
	Loop bool
}

// A frameSequence is the part of an Animation that many particles share.
type frameSequence struct {
	frames []int
	loop   bool
}

// internSequence finds or adds a frame sequence. Sequence 0 is the one with no frames.
func (in *instance) internSequence(frames []int, loop bool) uint32 {
	for i, known := range in.sequences {
		if (known.loop == loop || len(frames) == 0) && slices.Equal(known.frames, frames) {
			return uint32(i)
		}
	}
	in.sequences = append(in.sequences, frameSequence{slices.Clone(frames), loop})
	return uint32(len(in.sequences) - 1)
}

func (in *instance) findStartSequences() {
	o := in.emitter
	in.startSequences = in.startSequences[:0]
	if len(o.FrameSequence) > 0 || len(o.OtherSequences) == 0 {
		in.startSequences = append(in.startSequences, in.internSequence(o.FrameSequence, o.FrameLoop))
	}
	for _, frames := range o.OtherSequences {
		in.startSequences = append(in.startSequences, in.internSequence(frames, o.FrameLoop))
	}
}

func (s *spawner) startAnimation(from int) {
	store := s.store
	first := s.state.emitter.StartFrame
	still := len(s.state.startSequences) == 1 && s.state.startSequences[0] == 0 && !first.set && !s.state.emitter.FrameDuration.set
	if still && store.isZero(sequenceIndex) && store.isZero(frameOffset) && store.isZero(frameDuration) && store.isZero(shownFrame) {
		return
	}
	s.sampleWhole(sequenceIndex, from, len(s.state.startSequences), chooseSequence, func(pick int) uint32 { return s.state.startSequences[pick] })
	s.sampleWhole(frameOffset, from, int(first.high)-int(first.low)+1, chooseStartFrame, func(pick int) uint32 { return uint32(int(first.low) + pick) })
	s.sample(frameDuration, from, s.state.emitter.FrameDuration, chooseFrameDuration)
	store.copySlots(shownFrame, frameOffset, from, store.length)
	s.particles.animate(from, store.length)
}

// sampleWhole gives each particle from a slot on one of count values.
func (s *spawner) sampleWhole(a attribute, from, count int, c choice, value func(pick int) uint32) {
	store := s.store
	if count == 1 {
		store.fillBits(a, from, store.length, value(0))
		return
	}
	values := store.own(a)[from:]
	for i, serial := range store.own(serial)[from:] {
		values[i] = value(s.state.rng.pickOne(count, c, serial))
	}
}

func (ps *particles) animate(from, to int) {
	store := ps.store
	if store.isZero(sequenceIndex) {
		return
	}
	frames := store.own(shownFrame)
	for slot := from; slot < to; slot++ {
		if r := &ps.state.sequences[store.bits(sequenceIndex, slot)]; len(r.frames) > 0 {
			frames[slot] = clampFrame(r.frames[int(ps.sequencePlace(r, slot, 0))%len(r.frames)])
		}
	}
}

// sequencePlace gives how many entries into its sequence a particle was lag ago, within two rounds of it.
func (ps *particles) sequencePlace(r *frameSequence, slot int, lag float32) float64 {
	count := float64(len(r.frames))
	duration := ps.store.float(frameDuration, slot)
	offset := float64(int(ps.store.bits(frameOffset, slot)) % len(r.frames))
	place := ps.periodsLived(slot, lag, duration, 1)
	if duration <= 0 {
		place = ps.periodsLived(slot, lag, ps.store.float(lifetime, slot), count)
	}
	switch {
	case !(place > 0):
		return offset
	case duration <= 0:
		return min(place, count-1) + offset
	case r.loop && place < 1<<53:
		return max(place-float64(math.Floor(place/count)*count), 0) + offset
	}
	return min(place+offset, count-1)
}

func clampFrame(frame int) uint32 { return uint32(min(max(frame, 0), lastFrame)) }

// Frame gives the frame that the particle shows.
func (p Particle) Frame() int { return int(p.bits(shownFrame)) }

// SetFrame shows another frame, until the particle's animation, if any, next picks one.
func (p Particle) SetFrame(frame int) { p.setBits(shownFrame, clampFrame(frame)) }

// Animation gives the particle's own animation. Its Sequence must not be changed.
func (p Particle) Animation() Animation {
	if p.sim == nil {
		return Animation{}
	}
	r := p.sim.state.sequences[p.bits(sequenceIndex)]
	return Animation{Sequence: r.frames, Duration: p.float(frameDuration), Loop: r.loop}
}

// SetAnimation gives the particle an animation of its own, and the frame that it has reached.
// The simulation keeps each distinct sequence for good, so use a limited set.
func (p Particle) SetAnimation(a Animation) {
	if p.slot() >= 0 {
		p.setBits(sequenceIndex, p.sim.state.internSequence(a.Sequence, a.Loop))
		p.setFloat(frameDuration, a.Duration)
		p.refreshFrame()
	}
}

func (p Particle) refreshFrame() {
	if slot := p.slot(); slot >= 0 {
		p.sim.particles.animate(slot, slot+1)
	}
}
