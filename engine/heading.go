package engine

type headingOptions struct {
	// KeepsHeading has a particle that comes to rest keep facing the way that it last moved. Set it
	// for one that is drawn along its velocity.
	KeepsHeading bool
}

const (
	headingX attribute = 50
	headingY attribute = 51
	headingZ attribute = 52
)

var headingBehaviour = behaviour{
	order:        210,
	validate:     alwaysValid,
	cpuOnly:      runsOnGPU,
	startsAtZero: vectorAttributes(headingX, 3),
	enabled:      func(o *Options) bool { return o.KeepsHeading },
	prepare:      keepHeadings,
	writes:       func(*particles) attributes { return vectorAttributes(headingX, 3) },
}

// restingSpeed is the motion that Buffers give a particle at rest, along its last heading: enough to
// turn a sprite by, and too little to stretch one.
const restingSpeed = stillness / 100

// isStill reports whether a motion is too slow to have a direction that rounding has not made.
func (in *instance) isStill(motion Vec3) bool {
	slowest := float32(stillness * in.birthFrame().scale)
	return motion.Dot(motion) < float32(slowest*slowest)
}

// rests reports whether a particle with a motion is at rest. One that RadialSpeed has drawn in to its
// pivot is, though it is still being drawn in.
func (ps *particles) rests(slot int, motion Vec3) bool {
	if ps.store.float(radialSpeed, slot) < 0 {
		origin, _ := ps.pivot(slot)
		if ps.state.isStill(ps.store.vector(positionX, slot).Sub(origin)) {
			return true
		}
	}
	return ps.state.isStill(motion)
}

// keepHeadings notes how particles are moving as a substep begins, in case it brings them to rest.
func keepHeadings(m *integrator) {
	store := m.store
	part := m.pass.substep
	from, to := m.pass.from, m.pass.to
	if !m.particles.goByVelocity() {
		began := substep{ago: part.ago + float64(part.dt)}
		for slot := from; slot < to; slot++ {
			if motion := m.particles.motion(slot, m.particles.lifeIn(slot, began)); !m.particles.rests(slot, motion) {
				m.particles.setVector(headingX, slot, motion)
			}
		}
		return
	}
	x := store.input(velocityX, from, to)
	y := store.input(velocityY, from, to)
	z := store.input(velocityZ, from, to)
	headings := store.vectors(headingX, from, to)
	for i := range to - from {
		if motion := (Vec3{x.At(i), y.At(i), z.At(i)}); !m.state.isStill(motion) {
			headings.set(i, motion)
		}
	}
}

// drawnMotion is motion, or a trace of the last heading if the particle is at rest.
func (ps *particles) drawnMotion(slot int, life float32) Vec3 {
	motion := ps.motion(slot, life)
	if ps.state.emitter.KeepsHeading && ps.rests(slot, motion) {
		if heading := ps.store.vector(headingX, slot); heading != (Vec3{}) {
			return heading.Unit().Scale(restingSpeed * ps.state.birthFrame().scale)
		}
	}
	return motion
}
