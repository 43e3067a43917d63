package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Beam is the course of a band from each particle, its head, to a point. It depends only on the simulation's
// seed and on each particle's serial and age. Lengths are multiplied by the scale of the simulation's Transform,
// and each particle samples its own value from a range.
type Beam struct {
	// To is the point, in the Space.
	To    [3]engine.Range
	Space BeamSpace
	// Segments is how many straight pieces it has, and is at least 1.
	Segments int
	// Sag is how far its middle hangs along -Y of the Space, on a parabola.
	Sag engine.Range
	// Jitter is the most that it zigzags to each side. It never exceeds a quarter of the beam's length.
	Jitter engine.Range
	// JitterRate is how many shapes it takes each second, and JitterGlide the share of each one's time
	// that it spends turning into the next.
	JitterRate, JitterGlide float32
	// Forks, of which there are at most 16, leave it and taper to nothing. Each has ForkSegments pieces.
	Forks, ForkSegments int
	// ForkLength and ForkWidth are shares of the beam's, and ForkAngle is in radians.
	ForkLength, ForkAngle engine.Range
	ForkWidth             float32
	// Loop, if set, is the seconds after which the shapes and the band's Scroll repeat. Their rates are rounded to suit.
	Loop float64
}

// A BeamSpace says what a Beam's point is measured from.
type BeamSpace uint8

const (
	// BeamInTransform moves, turns and scales with the simulation's Transform.
	BeamInTransform BeamSpace = iota
	// BeamInWorld stays put.
	BeamInWorld
	// BeamFromParticle starts at each particle, and has the emitter's axes.
	BeamFromParticle
	// BeamInSite is BeamInTransform, but goes with each particle's site if it has one; see [engine.ParentLink].
	BeamInSite
)

// BeamExtras are the columns that [Beam.Lines] reads.
const BeamExtras = engine.ExtraSerial | engine.ExtraAge | engine.ExtraAxes | engine.ExtraSite

// Lines gives the centre lines of one particle's beam and then of its forks, as Positions and Ends. The particles
// must have been filled from the simulation, with BeamExtras.
func (beam *Beam) Lines(lines *engine.Bands, sim *engine.Simulation, particles *engine.Buffers, i int) {
	shaper := newBeamShaper(beam, sim, lines)
	shaper.shape(lines, particles, i)
}

// AddBeams is Add for each particle's beam. A nil band is the zero Band.
func (b *Builder) AddBeams(emitter int, sim *engine.Simulation, band *Band, beam *Beam, fraction float64) {
	band = cmp.Or(band, &zeroBand)
	lines := &b.bands.lines
	b.buffers.Extras = b.startBandValues(sim, band) | BeamExtras
	shaper := newBeamShaper(beam, sim, lines)
	for from := 0; from < sim.Count(); from += blockSize {
		sim.Fill(&b.buffers, from, from+blockSize, fraction)
		for i, opacity := range b.buffers.Opacity {
			if opacity > 0 {
				if band.hasMixes() {
					b.bands.mixes = bandMixesOf(sim.Seed(), b.buffers.Serial[i])
				}
				shaper.shape(lines, &b.buffers, i)
				b.addBeam(emitter, band, &shaper, i)
			}
		}
	}
}

// addBeam adds the lines of the beam that has just been shaped.
func (b *Builder) addBeam(emitter int, band *Band, shaper *beamShaper, particle int) {
	s := &b.bands
	if band.hasValues() {
		b.values.evaluator.become(&b.buffers, particle)
	}
	scrollTime := b.buffers.Age[particle]
	if band.Scroll != 0 {
		scrollTime *= WrapRepeat.LoopingScroll(float64(band.Scroll), shaper.beam.Loop) / float64(band.Scroll)
	}
	begin := 0
	for line, end := range s.lines.Ends {
		b.gatherBeam(band, shaper, line, s.lines.Positions[begin:end], particle)
		begin = end
		joints := s.centreLine(band)
		if len(joints) < 2 {
			continue
		}
		// Runs become shares of the whole beam, so that a fork takes up its curves where it leaves.
		part := &shaper.parts[line]
		length := joints[len(joints)-1].run
		for i := range joints {
			joints[i].run = exact.Lerp(1-part.end, 1-part.start, joints[i].run/length)
		}
		band.applyCurves(joints, 1, scrollTime, s.mixes, false)
		b.addStrip(emitter, band, joints, true)
	}
}

// gatherBeam makes joints of a beam's trunk, which is line 0, or of a fork.
func (b *Builder) gatherBeam(band *Band, shaper *beamShaper, line int, positions []engine.Vec3, particle int) {
	part := &shaper.parts[line]
	whole := joint{
		half: exact.Abs(b.buffers.Width[particle]) * float32(exact.Abs(cmp.Or(band.Width, 1))/2),
		tint: b.buffers.Tint[particle], opacity: b.buffers.Opacity[particle] * part.opacity,
	}
	joints := slices.Grow(b.bands.joints[:0], len(positions))[:len(positions)]
	for i, at := range positions {
		j := &joints[i]
		*j = whole
		j.at = at
		if line > 0 {
			left := float32(i) / float32(len(positions)-1)
			j.half *= float32(shaper.beam.ForkWidth * exact.Sqrt(left))
			j.opacity *= min(2*left, 1)
		}
	}
	b.bands.joints = joints
	b.bands.mirrored = shaper.mirrored
	if !(band.TileLength > 0) {
		return
	}
	// Tiles count from the particle. Those too small to see are stretched, so that their count fits a float32.
	const maxTiles = 1e30
	length := float64(shaper.length)
	tile := math.Max(float64(band.TileLength)*float64(shaper.scale), length/maxTiles)
	run := float64(float64(part.start) * length)
	for i := len(joints) - 1; i >= 0; i-- {
		joints[i].tile = float32(run / tile)
		if i > 0 {
			run += float64(positions[i].Sub(positions[i-1]).Length())
		}
	}
}
