package engine

import "math"

// Extras name the columns of [Buffers] that are filled only on request. They combine with |.
type Extras uint8

const (
	// WithMotion fills VX, VY and VZ.
	WithMotion Extras = 1 << iota
	// WithSerial fills Serial.
	WithSerial
	// WithNextFrame fills NextFrame and FrameMix.
	WithNextFrame
)

// OwnRotation gives particle i's Rotation without the part that a Local emitter's turn adds in 2D.
func (b *Buffers) OwnRotation(i int) float32 { return b.Rotation[i] - b.turn }

// Placement gives the emitter's frame in the world: its Pose, then its Transform.
func (s *Simulation) Placement() Transform { return s.placed }

// Seed gives the options' Seed.
func (s *Simulation) Seed() uint64 { return s.options.Seed }

func (s *Simulation) fillExtras(b *Buffers, from int, lag float32) {
	if b.Extras&WithMotion != 0 {
		s.fillMotion(b, from)
	}
	if b.Extras&WithSerial != 0 {
		b.Serial = append(b.Serial[:0], s.store.own(serial)[from:from+b.Len()]...)
	}
	if b.Extras&WithNextFrame != 0 {
		s.fillNextFrames(b, from, lag)
	}
}

func (s *Simulation) fillMotion(b *Buffers, from int) {
	o := &s.options
	b.VX, b.VY, b.VZ = resized(b.VX, b.Len()), resized(b.VY, b.Len()), resized(b.VZ, b.Len())
	for i := range b.Len() {
		motion := s.motion(from+i, b.Life[i])
		if o.Space == Local {
			motion = s.world.vector(motion.times(s.posed.stretch))
		}
		b.VX[i], b.VY[i], b.VZ[i] = motion.X, motion.Y, motion.Z
	}
}

// fillNextFrames also takes Frame back by lag, so that a fade runs on between steps.
func (s *Simulation) fillNextFrames(b *Buffers, from int, lag float32) {
	b.NextFrame, b.FrameMix = append(b.NextFrame[:0], b.Frame...), resized(b.FrameMix, b.Len())
	clear(b.FrameMix)
	for i := range b.Len() {
		if r := &s.reels[s.store.bits(reel, from+i)]; len(r.frames) > 0 {
			// A held last frame has a whole place, and so nothing mixed in.
			entry, mix := math.Modf(s.reelPlace(r, from+i, s.age(from+i)-lag))
			b.Frame[i] = uint16(clampFrame(r.frames[int(entry)%len(r.frames)]))
			b.NextFrame[i], b.FrameMix[i] = uint16(clampFrame(r.frames[(int(entry)+1)%len(r.frames)])), float32(mix)
		}
	}
}
