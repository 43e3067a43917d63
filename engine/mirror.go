package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// A mirrored simulation runs unchanged in a mirror image of the world, whose X runs the other way. Its Transform
// is mirrored on the way in and its particles on the way out, so every behaviour and random choice mirrors to the bit.

// handedness is the part of an instance's progress that says which way round it is.
type handedness struct {
	mirrored bool
	// mixedUntil is an id from which on no particle is otherHanded.
	mixedUntil uint64
}

// SetMirrored mirrors the emitter about its Transform's YZ plane, or stops doing so. Particles that move with the
// Transform turn round with it. The others stay where they are and go on as they were. Whatever has AnchorWorld stays put.
//
// Transforms, [Buffers], [Bands], planes and [Particle.WorldVelocity] remain in the world. Events, a Parent, and all
// else that a Particle or a Block gives have X negated while the simulation is mirrored. So a simulation and
// its parents must be mirrored together.
//
// It reports false, and changes nothing, inside a callback or if a GPU has particles that would have to stay.
func (s *Simulation) SetMirrored(mirrored bool) bool {
	in := &s.state
	if mirrored == in.mirrored {
		return true
	}
	if s.stepping || s.spawner.depth > 0 || s.uploader.gpuState != nil && in.emitter.Space == SpaceWorld && s.Count() > 0 {
		return false
	}
	s.store.sweep()
	before := in.emitterFrame(1)
	axes := in.placed.Orientation.unit().packed()
	in.mirrored = mirrored
	in.transform = in.transform.mirrored()
	in.stepped.transform = in.stepped.transform.mirrored()
	in.emitterVelocity = in.emitterVelocity.mirrored()
	in.updatePlacement()
	in.placeSolids()
	// Colliders jump to their other side, and sweep nothing on the way.
	in.steppedSolids = in.steppedSolids[:0]
	if in.emitter.Space == SpaceWorld {
		in.ribbonCursor.cut()
	}
	if in.emitter.Space == SpaceWorld || in.hasFollowers() {
		s.leaveParticlesInPlace(&before, axes)
	}
	if in.attached != nil {
		in.attached.mirror()
	}
	return true
}

// Mirrored reports whether newborns are mirrored, and whether some live particles may be the other way round.
func (s *Simulation) Mirrored() (mirrored, mixed bool) {
	return s.state.mirrored, s.particles.mixesHands()
}

// mixesHands reports whether any particle may be otherHanded.
func (ps *particles) mixesHands() bool {
	return ps.state.mixedUntil > 0 && ps.store.length > 0 && ps.store.id(0) < ps.state.mixedUntil
}

// isOtherHanded reports whether a particle was born while the simulation was the other way round, and has stayed so.
func (ps *particles) isOtherHanded(slot int) bool { return ps.store.bits(flags, slot)&otherHanded != 0 }

// negated never gives −0, so that a column of zeros stays one.
func negated(x float32) float32 { return 0 - x }

func (v Vec3) mirrored() Vec3 { return Vec3{negated(v.X), v.Y, v.Z} }

func (q Orientation) mirrored() Orientation { return Orientation{q.X, 0 - q.Y, 0 - q.Z, q.W} }

func (t Transform) mirrored() Transform {
	return Transform{t.Position.mirrored(), t.Orientation.mirrored(), t.Scale}
}

// across takes a point or a direction from the world to the one in which the simulation runs, or back.
func (h *handedness) across(v Vec3) Vec3 {
	if h.mirrored {
		return v.mirrored()
	}
	return v
}

// transformAcross is across for a Transform.
func (h *handedness) transformAcross(t Transform) Transform {
	if h.mirrored {
		return t.mirrored()
	}
	return t
}

// mirrorBuffers takes filled buffers to the world, and says which particles are drawn mirrored.
func (bf *bufferFiller) mirrorBuffers(b *Buffers, from int) {
	mixed := bf.particles.mixesHands()
	if mixed && b.Extras&ExtraAxes != 0 && len(b.Axes) == 0 {
		b.Axes = reuse.Resized(b.Axes, b.Len())
		for i := range b.Axes {
			b.Axes[i] = bf.particles.emitterAxes(from + i)
		}
	}
	b.Mirrored = reuse.Resized(b.Mirrored, b.Len())
	for i := range b.Mirrored {
		b.Mirrored[i] = bf.state.mirrored != (mixed && bf.particles.isOtherHanded(from+i))
		if b.Mirrored[i] {
			b.Width[i] = -b.Width[i]
		}
	}
	if !bf.state.mirrored {
		return
	}
	negateAll(b.X)
	negateAll(b.Rotation)
	negateAll(b.Turns)
	b.Turn = negated(b.Turn)
	if b.Extras&ExtraMotion != 0 {
		negateAll(b.VX)
	}
	for i, axes := range b.Axes {
		b.Axes[i] = axes.mirrored()
	}
	for i, site := range b.Sites {
		b.Sites[i] = site.mirrored()
	}
}

// mirrorRecords is mirrorBuffers for FillRecords, whose particles are all mirrored.
func mirrorRecords(records []kernel.Record) {
	const xWord, rotationWord = 0, 5
	for i := range records {
		values := asFloats(records[i][:])
		values[xWord] = negated(values[xWord])
		values[widthWord] = -values[widthWord]
		values[rotationWord] = negated(values[rotationWord])
	}
}

func negateAll(values []float32) {
	for i, x := range values {
		values[i] = negated(x)
	}
}

// mirrorBands takes filled bands to the world.
func (h *handedness) mirrorBands(b *Bands) {
	if !h.mirrored {
		return
	}
	for i := range b.Positions {
		b.Positions[i].X = negated(b.Positions[i].X)
	}
	for i := range b.Axes {
		b.Axes[i].X = negated(b.Axes[i].X)
	}
}
