package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// Extras name the columns of [Buffers] that are filled only on request. They combine with |.
type Extras uint8

const (
	// ExtraMotion fills VX, VY and VZ, and Turns.
	ExtraMotion Extras = 1 << iota
	// ExtraSerial fills Serial.
	ExtraSerial
	// ExtraNextFrame fills NextFrame and FrameMix.
	ExtraNextFrame
	// ExtraAge fills Age.
	ExtraAge
	// ExtraDepth fills Depth.
	ExtraDepth
	// ExtraAxes fills Axes and Turns.
	ExtraAxes
	// ExtraSite fills Sites.
	ExtraSite
)

func (bf *bufferFiller) fillExtras(b *Buffers, from int, share, lag float32) {
	if b.Extras&ExtraDepth != 0 {
		bf.fillDepths(b, from, share)
	}
	b.Sites = b.Sites[:0]
	if b.Extras&ExtraSite != 0 && bf.state.hasSites() {
		bf.fillSites(b, from, share)
	}
	if b.Extras&ExtraAge != 0 {
		b.Age = reuse.Resized(b.Age, b.Len())
		for i := range b.Age {
			b.Age[i] = max(bf.particles.exactAge(from+i)-float64(lag), 0)
		}
	}
	if b.Extras&ExtraMotion != 0 {
		bf.fillMotion(b, from)
	}
	if b.Extras&ExtraSerial != 0 {
		b.Serial = append(b.Serial[:0], bf.store.own(serial)[from:from+b.Len()]...)
	}
	if b.Extras&ExtraNextFrame != 0 {
		bf.fillNextFrames(b, from, lag)
	}
}

func (bf *bufferFiller) fillMotion(b *Buffers, from int) {
	o := bf.state.emitter
	b.VX, b.VY, b.VZ = reuse.Resized(b.VX, b.Len()), reuse.Resized(b.VY, b.Len()), reuse.Resized(b.VZ, b.Len())
	for i := range b.Len() {
		motion := bf.particles.drawnMotion(from+i, b.Life[i])
		if bf.particles.followed(from+i) != 0 {
			motion = bf.particles.worldMotion(from+i, motion)
		} else if o.Space == SpaceLocal {
			motion = bf.state.world.vector(motion.times(bf.state.posed.stretch))
		}
		motion = motion.bound(farthest)
		b.VX[i], b.VY[i], b.VZ[i] = motion.X, motion.Y, motion.Z
	}
}

// fillNextFrames also takes Frame back by lag, so that a fade runs on between steps.
func (bf *bufferFiller) fillNextFrames(b *Buffers, from int, lag float32) {
	b.NextFrame, b.FrameMix = append(b.NextFrame[:0], b.Frame...), reuse.Resized(b.FrameMix, b.Len())
	clear(b.FrameMix)
	for i := range b.Len() {
		if r := &bf.state.sequences[bf.store.bits(sequenceIndex, from+i)]; len(r.frames) > 0 {
			// A held last frame has a whole place, and so nothing mixed in.
			entry, mix := math.Modf(bf.particles.sequencePlace(r, from+i, lag))
			b.Frame[i] = uint16(clampFrame(r.frames[int(entry)%len(r.frames)]))
			b.NextFrame[i] = uint16(clampFrame(r.frames[(int(entry)+1)%len(r.frames)]))
			b.FrameMix[i] = float32(mix)
		}
	}
}
