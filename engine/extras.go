package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// Extras name the columns of [Buffers] that are filled only on request. They combine with |.
type Extras uint8

const (
	// ExtraMotion fills VX, VY and VZ.
	ExtraMotion Extras = 1 << iota
	// ExtraSerial fills Serial.
	ExtraSerial
	// ExtraNextFrame fills NextFrame and FrameMix.
	ExtraNextFrame
)

func (s *Simulation) fillExtras(b *Buffers, from int, lag float32) {
	if b.Extras&ExtraMotion != 0 {
		s.fillMotion(b, from)
	}
	if b.Extras&ExtraSerial != 0 {
		b.Serial = append(b.Serial[:0], s.store.own(serial)[from:from+b.Len()]...)
	}
	if b.Extras&ExtraNextFrame != 0 {
		s.fillNextFrames(b, from, lag)
	}
}

func (s *Simulation) fillMotion(b *Buffers, from int) {
	o := &s.options
	b.VX, b.VY, b.VZ = reuse.Resized(b.VX, b.Len()), reuse.Resized(b.VY, b.Len()), reuse.Resized(b.VZ, b.Len())
	for i := range b.Len() {
		motion := s.drawnMotion(from+i, b.Life[i])
		if o.Space == SpaceLocal {
			motion = s.world.vector(motion.times(s.posed.stretch))
		}
		motion = motion.bound(farthest)
		b.VX[i], b.VY[i], b.VZ[i] = motion.X, motion.Y, motion.Z
	}
}

// fillNextFrames also takes Frame back by lag, so that a fade runs on between steps.
func (s *Simulation) fillNextFrames(b *Buffers, from int, lag float32) {
	b.NextFrame, b.FrameMix = append(b.NextFrame[:0], b.Frame...), reuse.Resized(b.FrameMix, b.Len())
	clear(b.FrameMix)
	for i := range b.Len() {
		if r := &s.sequences[s.store.bits(sequenceIndex, from+i)]; len(r.frames) > 0 {
			// A held last frame has a whole place, and so nothing mixed in.
			entry, mix := math.Modf(s.sequencePlace(r, from+i, lag))
			b.Frame[i] = uint16(clampFrame(r.frames[int(entry)%len(r.frames)]))
			b.NextFrame[i], b.FrameMix[i] = uint16(clampFrame(r.frames[(int(entry)+1)%len(r.frames)])), float32(mix)
		}
	}
}
