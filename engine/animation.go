package engine

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine/internal/kernel"
)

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

// A reelOfFrames is the part of an Animation that many particles share.
type reelOfFrames struct {
	frames []int
	loop   bool
}

// reelFor finds or adds a reel. Reel 0 is the one with no frames.
func (s *Simulation) reelFor(frames []int, loop bool) uint32 {
	for i, known := range s.reels {
		if (known.loop == loop || len(frames) == 0) && slices.Equal(known.frames, frames) {
			return uint32(i)
		}
	}
	s.reels = append(s.reels, reelOfFrames{slices.Clone(frames), loop})
	return uint32(len(s.reels) - 1)
}

func (s *Simulation) startAnimation(from int) {
	store := &s.store
	store.fillBits(reel, from, store.length, s.startReel)
	s.draw(frameDuration, from, s.options.FrameDuration, chooseFrameDuration)
	if s.startReel == 0 {
		store.fillBits(shownFrame, from, store.length, 0)
	}
	s.animate(from, store.length)
}

func (s *Simulation) animate(from, to int) {
	store := &s.store
	if store.isZero(reel) {
		return
	}
	frames := store.own(shownFrame)
	for slot := from; slot < to; slot++ {
		if r := &s.reels[store.bits(reel, slot)]; len(r.frames) > 0 {
			frames[slot] = clampFrame(r.frames[r.entry(s.age(slot), store.float(frameDuration, slot), store.float(lifetime, slot))])
		}
	}
}

// entry gives the place in the reel that shows at an age.
func (r *reelOfFrames) entry(age, duration, lifetime float32) int {
	count := float64(len(r.frames))
	place := float64(age) / float64(duration)
	if duration <= 0 {
		place = float64(age) / float64(lifetime) * count
	}
	switch place /= kernel.Nearly; {
	case !(place > 0):
		return 0
	case r.loop && duration > 0 && place < 1<<53:
		return int(uint64(place) % uint64(len(r.frames)))
	}
	return int(min(place, count-1))
}

func clampFrame(frame int) uint32 { return uint32(min(max(frame, 0), lastFrame)) }

func (s *Simulation) age(slot int) float32 {
	return s.now.Since(s.store.float(bornHigh, slot), s.store.float(bornLow, slot))
}

// Frame gives the frame that the particle shows.
func (p Particle) Frame() int { return int(p.bits(shownFrame)) }

// SetFrame shows another frame, until the particle's animation, if any, next picks one.
func (p Particle) SetFrame(frame int) { p.setBits(shownFrame, clampFrame(frame)) }

// Animation gives the particle's own animation. Its Sequence must not be changed.
func (p Particle) Animation() Animation {
	if p.sim == nil {
		return Animation{}
	}
	r := p.sim.reels[p.bits(reel)]
	return Animation{Sequence: r.frames, Duration: p.float(frameDuration), Loop: r.loop}
}

// SetAnimation gives the particle an animation of its own, and the frame that it has reached.
// The simulation keeps each distinct sequence for good, so use a limited set.
func (p Particle) SetAnimation(a Animation) {
	if p.slot() >= 0 {
		p.setBits(reel, p.sim.reelFor(a.Sequence, a.Loop))
		p.setFloat(frameDuration, a.Duration)
		p.refreshFrame()
	}
}

func (p Particle) refreshFrame() {
	if slot := p.slot(); slot >= 0 {
		p.sim.animate(slot, slot+1)
	}
}

// Frames gives the options' Frames.
func (s *Simulation) Frames() []Region { return s.options.Frames }
