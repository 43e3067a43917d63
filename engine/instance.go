package engine

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// An instance is one playing of an emitter: its seed, its clock and where it stands. It knows
// nothing of particles.
type instance struct {
	emitter *emitter
	// These start as the options say. They are kept here so that changing them leaves the emitter shared.
	seed                        uint64
	notEmitting, smoothEmission bool

	rng rng

	// sequences are the frame sequences that particles have been given; they only grow.
	// startSequences index those that a newborn picks from.
	sequences      []frameSequence
	startSequences []uint32

	// These describe the last step. fieldTime is the time at which its fields are sampled.
	spans     []span
	segments  []segment
	stepStart float64
	fieldTime float64
	solids    []solid
	// steppedSolids are the poses that the next step sweeps the solids from.
	steppedSolids []steppedSolid

	// outer has a timeline for each stage of Within, and stageSpans is room for their spans.
	outer      []timeline
	stageSpans *[2][]span

	// collision is nil unless the game has given its own.
	collision Collision

	// attached is nil unless particles keep something of their parents.
	attached *attachments
	// alignments has each particle's turn in its own space. It is nil unless the Shape aligns them.
	alignments *Column[quaternion]

	progress
}

// progress is the part of an instance that a snapshot copies by assignment.
type progress struct {
	clock clock
	// earlier is the time run before the last restart, from which older particles still count.
	earlier  float64
	now      kernel.Moment
	timeline timeline

	handedness
	ribbonCursor    ribbonCursor
	emitterVelocity Vec3
	// far is set once the emitter, or an old particle, has been far from the origin.
	far bool

	// rateShare is the place between the rates and their maxima, as sampled for this lap.
	rateShare float64
	density   float64
	tint      color.NRGBA

	// It comes last, since most of it is seldom read, and so is not prefetched.
	placement
}

func (in *instance) start(e *emitter, seed uint64) {
	in.emitter = e
	in.seed = seed
	in.notEmitting = e.NotEmitting
	in.rng.seed(seed)
	in.density = 1
	in.outer = make([]timeline, len(e.Within))
	if len(e.Within) > 0 {
		in.stageSpans = new([2][]span)
	}
	in.tint = white
	in.sequences = noSequences
	// A step has one span, unless effect time jumps in it.
	spans := 1
	if e.Loop || e.Hold.End > 0 || len(e.Within) > 0 {
		spans = 3
	}
	in.spans = make([]span, 0, spans)
	in.segments = make([]segment, 0, spans)
}

// noSequences has no room for another, so the first to be added copies it.
var noSequences = []frameSequence{{}}

func (in *instance) time() float64 { return in.clock.now() }

// advance takes the clock, the timeline, the pose and the colliders through a step.
func (in *instance) advance(dt, fieldTime float64) {
	in.stepStart = in.clock.now()
	in.fieldTime = fieldTime
	in.clock.tick(dt)
	in.now = kernel.Split(in.earlier + in.clock.now())
	lap := in.timeline.lap
	in.spans = in.advanceTimeline(&in.timeline, in.outer, in.clock.now(), in.spans[:0])
	in.pose(lap)
	if in.stillSteps < atRest || in.attached != nil {
		in.far = in.far || in.isFar()
	}
	if len(in.emitter.Colliders)+len(in.steppedSolids) > 0 {
		in.placeSolids()
		if dt > 0 {
			in.sweepSolids()
		}
	}
}

// drawnShare gives how far through the last step particles are drawn, when a fraction is asked for.
func (in *instance) drawnShare(fraction float64) float32 {
	if !in.emitter.NoInterpolation && fraction < 1 {
		return float32(max(fraction, 0))
	}
	return 1
}

// inPlane drops Z in 2D.
func (in *instance) inPlane(v Vec3) Vec3 {
	if in.emitter.Dimensions == 2 {
		v.Z = 0
	}
	return v
}
