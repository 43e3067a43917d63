package engine

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// Buffers are particles as they are to be drawn: oldest first, in world space, with curves applied.
// All the slices that are filled have one length.
type Buffers struct {
	X, Y, Z []float32
	// A negative Width or Height mirrors the particle.
	Width, Height []float32
	Rotation      []float32
	// Opacity lies in [0, 1].
	Opacity []float32
	Tint    []color.NRGBA
	// Frame indexes the options' Frames, and may lie beyond them.
	Frame []uint16
	// Life is the age over the lifetime, which the curves read.
	Life []float32

	// Extras, set before Fill, asks for the columns below.
	Extras Extras
	// VX, VY and VZ are how each is moving, with its speed curve and orbit. With KeepsHeading, one
	// at rest has a millionth of a unit a second along its last heading.
	VX, VY, VZ []float32
	// Serial is the low half of each id.
	Serial []uint32
	// FrameMix is how far, from 0 to 1, each has gone from its Frame to its NextFrame.
	NextFrame []uint16
	FrameMix  []float32
	// Age is in seconds.
	Age []float64
	// Depth is the size along Z, which is never negative.
	Depth []float32
	// Axes and Turns are empty unless particles take after their parents' turns, or the Shape aligns them. They
	// then stand in, for each, for the orientation of the simulation's Placement and for Turn.
	Axes  []Orientation
	Turns []float32
	// Sites is empty unless a ParentLink has Site. It then stands in, for each, for the simulation's Transform.
	Sites []Transform

	// Turn is the part of each Rotation that a SpaceLocal emitter's own turn adds in 2D.
	Turn float32

	// Mirrored is empty unless some particles may be; see [Simulation.SetMirrored]. The other columns have that
	// in them already, but the turns and the sides that drawing adds must be mirrored too.
	Mirrored []bool

	factors []float32
	// These are scratch space for followers.
	indexes   []float32
	stretches []Vec3
}

// Len gives the number of particles in the buffers.
func (b *Buffers) Len() int { return len(b.X) }

func (b *Buffers) resize(length int) {
	for _, values := range [...]*[]float32{&b.X, &b.Y, &b.Z, &b.Width, &b.Height, &b.Rotation, &b.Opacity, &b.Life, &b.factors} {
		*values = reuse.Resized(*values, length)
	}
	b.Tint = reuse.Resized(b.Tint, length)
	b.Frame = reuse.Resized(b.Frame, length)
}

// Buffers gives every live particle, interpolated by the time that Advance has carried. They are
// valid until the next call.
func (s *Simulation) Buffers() *Buffers {
	if s.buffers == nil {
		s.buffers = new(Buffers)
	}
	s.Fill(s.buffers, 0, s.Count(), s.fraction)
	return s.buffers
}

// Fraction gives the moment that Buffers shows, as a share of the way from the last step but one to
// the last, for Fill or a render.Builder. It is 1 after Step or Tick, and without a fixed step.
func (s *Simulation) Fraction() float64 { return s.fraction }

// Fill puts the live particles from the from-th up to the to-th in b, as they are at fraction of the
// way from the last step but one to the last, such as [Simulation.Fraction] or
// [Scheduler.Fraction]. A few hundred at a time stay in the CPU's cache.
func (s *Simulation) Fill(b *Buffers, from, to int, fraction float64) {
	s.store.sweep()
	if from <= 0 && to > 0 {
		prefetchColumns(s, drawnAttributes)
	}
	filler := bufferFiller{state: &s.state, store: &s.store, particles: &s.particles}
	filler.fill(b, from, to, fraction)
}

// A bufferFiller works out how particles are drawn. The store must have been swept.
type bufferFiller struct {
	state     *instance
	store     *store
	particles *particles
}

func (bf *bufferFiller) fill(b *Buffers, from, to int, fraction float64) {
	store := bf.store
	to = min(max(to, 0), store.length)
	from = min(max(from, 0), to)
	count := to - from
	if count == 0 {
		b.resize(0)
		return
	}
	// The kernels run on to the end of a group, over slots that may hold anything.
	to = min(from+kernel.Padded(count), store.reach())
	b.resize(to - from)
	share := bf.state.drawnShare(fraction)
	for axis, values := range [...][]float32{b.X, b.Y, b.Z} {
		put(values, bf.interpolate(values, previousX+attribute(axis), positionX+attribute(axis), from, share))
	}
	var own [len(rememberedAttributes)]kernel.Input
	for i, values := range [...][]float32{b.Rotation, b.Width, b.Height, b.Opacity} {
		pair := rememberedAttributes[i]
		if i >= int(bf.store.remembered) {
			pair.previous = pair.current
		}
		own[i] = bf.interpolate(values, pair.previous, pair.current, from, share)
	}
	put(b.Rotation, own[0])
	if tints := store.column(tint); tints.values == nil {
		kernel.Fill(kernel.Packed(b.Tint), tints.constant)
	} else {
		copy(kernel.Packed(b.Tint), tints.values[from:to])
	}
	if frames := store.column(shownFrame); store.isZero(shownFrame) {
		clear(b.Frame)
	} else if frames.values == nil {
		fill(b.Frame, uint16(frames.constant))
	} else {
		for i, frame := range frames.values[from:to] {
			b.Frame[i] = uint16(frame)
		}
	}
	lag := float32((1 - share) * float32(bf.state.clock.dt))
	bf.particles.fillLife(b.Life, from, lag)
	bf.applyCurves(b, from, own[1], own[2], own[3])
	b.resize(count)
	bf.applyTintsAndSpeed(b, from)
	if bf.state.emitter.RotationOverLife != nil {
		bf.addRotations(b, from)
	}
	if bf.state.stretchesFollowers() {
		bf.stretchFollowers(b, from, share, lag)
	}
	if bf.state.smoothEmission && lag > 0 {
		bf.hideUnborn(b, from, lag)
	}
	b.Turn = 0
	if bf.state.hasFollowers() {
		bf.followersToWorld(b, from, share)
	} else if bf.state.emitter.Space == SpaceLocal {
		bf.toWorld(b, share)
	}
	b.Axes, b.Turns = b.Axes[:0], b.Turns[:0]
	if bf.state.attached != nil {
		bf.fillInherited(b, from, share)
	}
	if bf.state.alignments != nil {
		bf.fillAligned(b, from, share)
	}
	bf.fillExtras(b, from, share, lag)
	b.Mirrored = b.Mirrored[:0]
	if bf.state.mirrored || bf.particles.mixesHands() {
		bf.mirrorBuffers(b, from)
	}
}

// interpolate gives an attribute as it is drawn. It writes to room only if the store's own will not do.
func (bf *bufferFiller) interpolate(room []float32, previous, current attribute, from int, share float32) kernel.Input {
	now := bf.store.input(current, from, from+len(room))
	if share < 1 && previous != current {
		kernel.Lerp(room, bf.store.input(previous, from, from+len(room)), now, kernel.Input{Constant: share})
		return kernel.Input{Values: room}
	}
	return now
}

// put writes an input to values, of which there are some, unless it is there already.
func put(values []float32, in kernel.Input) {
	if in.Values == nil {
		kernel.Fill(asBits(values), math.Float32bits(in.Constant))
	} else if &in.Values[0] != &values[0] {
		copy(values, in.Values)
	}
}

// fillLife gives each particle's age over its lifetime, as it was lag ago.
func (ps *particles) fillLife(life []float32, from int, lag float32) {
	to := from + len(life)
	high := asFloats(ps.store.own(bornHigh)[from:to])
	low := asFloats(ps.store.own(bornLow)[from:to])
	lifetimes := ps.store.input(lifetime, from, to)
	kernel.Life(life, high, low, lifetimes, ps.state.now.High, ps.state.now.Low, lag)
}

// hideUnborn hides those whose own moment of birth lies after the one shown.
func (bf *bufferFiller) hideUnborn(b *Buffers, from int, lag float32) {
	for i, life := range b.Life {
		if life == 0 && bf.particles.age(from+i) < lag*kernel.Nearly {
			b.Opacity[i] = 0
		}
	}
}

func (bf *bufferFiller) toWorld(b *Buffers, share float32) {
	world, stretch := bf.state.drawnFrame(share)
	flat := bf.state.emitter.Dimensions == 2
	if flat {
		b.Turn = exact.Atan2(world.axes[0].Y, world.axes[0].X)
	}
	for i := range b.X {
		p := world.point(Vec3{b.X[i], b.Y[i], b.Z[i]}.times(stretch)).bound(farthest)
		b.X[i] = p.X
		b.Y[i] = p.Y
		b.Width[i] = exact.Bound(b.Width[i]*world.scale, farthest)
		b.Height[i] = exact.Bound(b.Height[i]*world.scale, farthest)
		if flat {
			b.Rotation[i] += b.Turn
		} else {
			b.Z[i] = p.Z
		}
	}
}
