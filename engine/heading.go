package engine

// restingSpeed is the motion that Buffers give a particle at rest, along its last heading: enough to
// turn a sprite by, and too little to stretch one.
const restingSpeed = stillness / 100

// isStill reports whether a motion is too slow to have a direction that rounding has not made.
func (s *Simulation) isStill(motion Vec3) bool {
	slowest := float32(stillness * s.birthFrame().scale)
	return motion.Dot(motion) < float32(slowest*slowest)
}

// rests reports whether a particle with a motion is at rest. One that RadialSpeed has drawn in to its
// pivot is, though it is still being drawn in.
func (s *Simulation) rests(slot int, motion Vec3) bool {
	if s.store.float(radialSpeed, slot) < 0 {
		origin, _ := s.pivot(slot)
		if s.isStill(s.store.vector(positionX, slot).Sub(origin)) {
			return true
		}
	}
	return s.isStill(motion)
}

// keepHeadings notes how particles are moving as a substep begins, in case it brings them to rest.
func (s *Simulation) keepHeadings(from, to int, part substep) {
	store, o := &s.store, &s.options
	if !o.KeepsHeading {
		return
	}
	if o.SpeedOverLife != nil || o.VelocityOverLife.isSet() || s.anyOrbits() {
		began := substep{ago: part.ago + float64(part.dt)}
		for slot := from; slot < to; slot++ {
			if motion := s.motion(slot, s.lifeIn(slot, began)); !s.rests(slot, motion) {
				s.setVector(headingX, slot, motion)
			}
		}
		return
	}
	x, y, z := store.input(velocityX, from, to), store.input(velocityY, from, to), store.input(velocityZ, from, to)
	headings := store.vectors(headingX, from, to)
	for i := range to - from {
		if motion := (Vec3{x.At(i), y.At(i), z.At(i)}); !s.isStill(motion) {
			headings.set(i, motion)
		}
	}
}

// drawnMotion is motion, or a trace of the last heading if the particle is at rest.
func (s *Simulation) drawnMotion(slot int, life float32) Vec3 {
	motion := s.motion(slot, life)
	if s.options.KeepsHeading && s.rests(slot, motion) {
		if heading := s.store.vector(headingX, slot); heading != (Vec3{}) {
			return heading.Unit().Scale(restingSpeed * s.birthFrame().scale)
		}
	}
	return motion
}
