package engine

import (
	"errors"
	"image/color"
	"iter"

	"github.com/fxeditor/fxeditor/engine/gpu"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A Simulation is one emitter and its particles.
type Simulation struct {
	options Options
	rng     rng
	store   store
	progress

	// sequences are the frame sequences that particles have been given; they only grow.
	sequences      []frameSequence
	startSequences []uint32
	triggered      []triggeredBurst
	events         []Event
	// history and knots are nil without a Trail and a Ribbon.
	history *history
	ribbon  *Column[ribbonPoint]
	// keyed is set if the Pose changes over time.
	keyed bool

	// These describe the last step. fieldTime is the time at which its fields are sampled.
	spans     []span
	segments  []segment
	stepStart float64
	fieldTime float64
	solids    []solid
	// steppedSolids are the poses that the next step sweeps the solids from.
	steppedSolids []steppedSolid
	// origin is what positions are measured from while a run of particles moves, and else zero. The
	// solids are then measured from it too, and spareSolids keeps them as they were.
	origin      Vec3
	spareSolids []solid
	birthQueue  birthQueue
	blocks      *[2]Block
	// pending and validator check new options without allocating.
	pending   *Options
	validator validator

	stepping bool
	// firstNewborn is the first id given out in the step that is running.
	firstNewborn uint64
	// busy holds a context for each callback in progress on a particle, which must not be replaced.
	busy    []*EmitContext
	depth   int
	scratch scratch
	buffers *Buffers
	// moving is nil until a step is shared among workers.
	moving *moveJob
	// trace is nil outside the editor's debugger.
	trace  *Trace
	freeze freeze
	// gpuState is nil unless a GPU moves the particles.
	gpuState *gpu.State
}

// progress is all that changes as a simulation runs, apart from its particles.
type progress struct {
	clock clock
	// earlier is the time run before the last restart, from which older particles still count.
	earlier  float64
	now      kernel.Moment
	pacer    pacer
	timeline timeline
	// owed and owedByDistance are the fractions of a birth that the rates carry to the next step.
	owed, owedByDistance float64
	// fraction is where between the last two steps Buffers shows.
	fraction float64
	// remembered says which of rotation, size and opacity have previous values.
	remembered memory

	// endsSize and endsTint are set once particles have end values.
	endsSize, endsTint bool

	placement
	ribbonCursor    ribbonCursor
	emitterVelocity Vec3
	// rateShare is the place between the rates and their maxima, as sampled for this lap.
	rateShare float64
	density   float64
	tint      color.NRGBA

	// spawned is also the next id.
	spawned, dropped, replaced uint64
	// burstsFired is the serial for the next burst's random count.
	burstsFired uint32
	// flowed counts the births that the rates have asked for.
	flowed uint64
	// sinceRebase counts steps, and wraps round when rebaseOld is due.
	sinceRebase uint8
	// far is set once the emitter, or an old particle, has been far from the origin.
	far bool
	// awaitingVelocity counts the births at time 0, until the first step tells what they inherit.
	awaitingVelocity uint64
}

// New gives a simulation with no particles, at time 0.
func New(options Options) (*Simulation, error) {
	s := &Simulation{sequences: []frameSequence{{}}, pending: new(Options), spans: make([]span, 0, 3), segments: make([]segment, 0, 3)}
	s.pacer.scale = 1
	s.fraction = 1
	s.density = 1
	s.tint = white
	s.birthQueue.items = make([]queuedBirths, 0, 2+min(len(options.Bursts), 8))
	s.rng.seed(0)
	if err := s.SetOptions(options); err != nil {
		return nil, err
	}
	s.startBands()
	return s, nil
}

// Options gives the options in force, with defaults filled in.
func (s *Simulation) Options() Options { return s.options }

// SetOptions replaces the options, unless they are wrong. Capacity, Dimensions, Space, Trail and
// Ribbon cannot change.
func (s *Simulation) SetOptions(options Options) error {
	options.fillDefaults()
	*s.pending = options
	if err := s.pending.validate(&s.validator); err != nil {
		return err
	}
	old := &s.options
	starts := old.NotEmitting && !options.NotEmitting
	if old.Capacity != 0 && (old.Capacity != options.Capacity || old.Dimensions != options.Dimensions || old.Space != options.Space) {
		return errors.New("engine: Capacity, Dimensions and Space cannot change; make a new simulation")
	}
	if old.Capacity != 0 && (old.Trail != options.Trail || old.Ribbon != options.Ribbon) {
		return errors.New("engine: Trail and Ribbon cannot change; make a new simulation")
	}
	if old.Seed != options.Seed {
		s.rng.seed(options.Seed)
	}
	s.options, s.rng.source = options, options.Random
	s.pacer.fixed, s.pacer.maxSteps = options.FixedTimeStep, options.MaxStepsPerTick
	s.keyed = isKeyed(&s.options.Pose)
	s.findStartSequences()
	s.startEnds()
	s.sampleLap()
	s.placeSolids()
	if starts {
		s.forgetTravel()
		s.ribbonCursor.cut()
	}
	return nil
}

// SetRate changes the births per second. A negative or non-finite rate changes nothing.
func (s *Simulation) SetRate(rate float64) {
	if exact.Usable(rate) {
		s.options.Rate, s.options.MaxRate = min(rate, largest), 0
	}
}

// SetGravity changes the gravity. One that is not finite changes nothing.
func (s *Simulation) SetGravity(gravity Vec3) {
	if gravity.finite() {
		s.options.Gravity = gravity.bound(largest)
	}
}

// SetEmitting starts or stops the rates and Bursts. Births that fall due meanwhile are skipped, and
// so is the way that the emitter travelled.
func (s *Simulation) SetEmitting(emitting bool) {
	if emitting && s.options.NotEmitting {
		s.forgetTravel()
		s.ribbonCursor.cut()
	}
	s.options.NotEmitting = !emitting
}

// SetDensity multiplies the rates and the bursts' counts. A negative or non-finite density changes
// nothing.
func (s *Simulation) SetDensity(density float64) {
	if exact.Usable(density) {
		s.density = min(density, largest)
	}
}

// SetTint multiplies the drawn tint of every particle, alive or to come.
func (s *Simulation) SetTint(tint color.NRGBA) { s.tint = tint }

// Seed gives the options' Seed.
func (s *Simulation) Seed() uint64 { return s.options.Seed }

// SetTimeScale sets what Advance multiplies time by; 0 freezes. A negative or non-finite scale
// changes nothing.
func (s *Simulation) SetTimeScale(scale float64) { s.pacer.setScale(scale) }

// Time gives the simulation's clock.
func (s *Simulation) Time() float64 { return s.clock.now() }

// Count gives the number of live particles.
func (s *Simulation) Count() int { return s.store.count() }

// Stats are totals since a simulation was made or last restarted with kill.
type Stats struct {
	// Spawned counts births. Dropped counts those refused for want of room, and Replaced the
	// particles cut short to make room.
	Spawned, Dropped, Replaced uint64
	// Bytes is the memory now held for particles, render buffers aside.
	Bytes int
}

// Stats gives the totals so far.
func (s *Simulation) Stats() Stats {
	return Stats{s.spawned, s.dropped, s.replaced, s.store.bytes() + s.scratch.bytes() + s.moving.bytes()}
}

// Particles yields the live particles, oldest first. The loop may kill and emit; those born
// meanwhile are not yielded.
func (s *Simulation) Particles() iter.Seq[Particle] { return s.each }

func (s *Simulation) each(yield func(Particle) bool) { s.eachBefore(s.spawned, yield) }

func (s *Simulation) eachBefore(end uint64, yield func(Particle) bool) {
	for slot := 0; slot < s.store.length; slot++ {
		if !s.store.alive(slot) {
			continue
		}
		p := s.particle(slot)
		if p.id >= end || !yield(p) {
			return
		}
		if p.epoch != s.store.epoch {
			slot = s.store.search(p.id+1, s.spawned) - 1
		}
	}
}

// Clear kills every particle.
func (s *Simulation) Clear() { s.store.clear() }

// Restart sets the time and the carried fractions to 0 and re-arms the bursts. With kill it also
// kills every particle and counts ids from 0 again, so that the simulation replays.
func (s *Simulation) Restart(kill bool) {
	s.earlier += s.clock.now()
	s.clock = clock{}
	s.timeline = timeline{}
	s.owed = 0
	s.owedByDistance = 0
	s.pacer.carried = 0
	s.triggered = s.triggered[:0]
	s.events = s.events[:0]
	s.emitterVelocity = Vec3{}
	s.flowed = 0
	s.ribbonCursor.cut()
	s.teleported = false
	if kill {
		s.Clear()
		s.earlier = 0
		s.spawned = 0
		s.dropped = 0
		s.replaced = 0
		s.burstsFired = 0
		s.firstNewborn = 0
		s.sinceRebase = 0
		s.far = false
		s.awaitingVelocity = 0
	}
	s.now = kernel.Split(s.earlier)
	s.sampleLap()
}

// RestartEarly is Restart(true) with the clock set some steps of dt before 0. Until it reaches 0 the
// simulation runs as though it were looping, which is how an effect is prewarmed.
func (s *Simulation) RestartEarly(steps int64, dt float64) {
	s.Restart(true)
	if exact.Usable(dt) && steps > 0 {
		s.clock = clock{dt: dt, steps: -steps}
		s.now = kernel.Split(s.clock.now())
		s.timeline.begin(&s.options, s.clock.now())
		s.sampleLap()
	}
}

// Finished reports whether there are no particles, and Rate and Bursts will give no more.
func (s *Simulation) Finished() bool { return s.Count() == 0 && !s.birthsToCome() }
