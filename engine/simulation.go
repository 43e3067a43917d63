package engine

import (
	"image/color"
	"iter"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A Simulation is one emitter and its particles.
type Simulation struct {
	store store
	// own is the emitter that it may change. It is nil while the simulation has only had shared ones.
	own *emitter

	// These do the work, each on the parts that it points to.
	particles particles
	emission  emission
	spawner   spawner
	recorder  recorder
	bands     bandTracker
	uploader  gpuUploader
	links     []ParentLink
	// borrowed is nil between calls.
	borrowed *workspace
	ahead    lookahead
	damping  lastExp
	// parallel is nil until a step is shared among workers.
	parallel *parallelMove

	pacing
	stepping bool
	// firstNewborn is the first id given out in the step that is running.
	firstNewborn uint64
	buffers      *Buffers
	freeze       freeze

	// state comes last, for the sake of prefetchState.
	state instance
}

// pacing is what Advance carries from one call to the next.
type pacing struct {
	pacer pacer
	// fraction is where between the last two steps Buffers shows.
	fraction float64
	// sinceRebase counts steps, and wraps round when rebaseOld is due.
	sinceRebase uint8
}

// New gives a simulation with no particles, at time 0.
func New(options Options) (*Simulation, error) {
	compiled, err := Compile(options)
	if err != nil {
		return nil, err
	}
	s := compiled.New(options.Seed)
	s.own = &compiled.emitter // Nothing else has it.
	return s, nil
}

// New gives a simulation that shares the options, but has its own seed.
func (c *Compiled) New(seed uint64) *Simulation {
	s := new(Simulation)
	s.state.start(&c.emitter, seed)
	s.store.headers = s.store.usual[:1]
	s.pacing = pacing{pacer: pacer{scale: 1}, fraction: 1}
	s.particles = particles{state: &s.state, store: &s.store}
	s.recorder = newRecorder(&s.particles, &s.store.tombstones)
	s.bands = newBandTracker(s)
	if c.emitter.alignsParticles() {
		s.state.alignments = NewColumn[quaternion](s)
	}
	s.uploader = gpuUploader{state: &s.state, store: &s.store, particles: &s.particles}
	s.spawner = newSpawner(s)
	s.emission = newEmission(&s.spawner)
	s.adoptEmitter(seed)
	return s
}

// Options gives the options in force, with defaults filled in.
func (s *Simulation) Options() Options {
	options := s.state.emitter.options()
	options.Seed = s.state.seed
	options.NotEmitting = s.state.notEmitting
	options.SmoothEmission = s.state.smoothEmission
	return options
}

// Frames gives the options' Frames, without copying the rest.
func (s *Simulation) Frames() []Region { return s.state.emitter.Frames }

// SetOptions replaces the options, unless they are wrong. Capacity, Dimensions, Space, Trail,
// Ribbon, Shape.Align and InheritRotation cannot change.
func (s *Simulation) SetOptions(options Options) error {
	if err := s.ownEmitter().compile(&options); err != nil {
		return err
	}
	s.adoptEmitter(options.Seed)
	s.SetEmitting(!options.NotEmitting)
	return nil
}

// SetCompiled is SetOptions for options that are shared, with a seed in the place of theirs.
// It leaves the simulation emitting, or not, as it was.
func (s *Simulation) SetCompiled(c *Compiled, seed uint64) error {
	if err := c.emitter.checkChange(s.state.emitter.Options); err != nil {
		return err
	}
	s.state.emitter = &c.emitter
	s.adoptEmitter(seed)
	return nil
}

// adoptEmitter brings all that follows from the options and the seed up to date.
func (s *Simulation) adoptEmitter(seed uint64) {
	if seed != s.state.seed {
		s.state.seed = seed
		s.state.rng.seed(seed)
	}
	s.state.smoothEmission = s.state.emitter.SmoothEmission
	s.state.rng.source = s.state.emitter.Random
	s.pacer.fixed = s.state.emitter.FixedTimeStep
	s.pacer.maxSteps = s.state.emitter.MaxStepsPerTick
	s.particles.configure()
	s.state.sampleLap()
	s.state.placeSolids()
}

// SetRate changes the births per second. A negative or non-finite rate changes nothing.
func (s *Simulation) SetRate(rate float64) {
	if exact.Usable(rate) {
		own := s.ownEmitter()
		own.Rate, own.MaxRate = min(rate, largest), 0
	}
}

// SetGravity changes the gravity. One that is not finite changes nothing.
func (s *Simulation) SetGravity(gravity Vec3) {
	if gravity.finite() {
		s.ownEmitter().Gravity = gravity.bound(largest)
	}
}

// SetEmitting starts or stops the rates and Bursts. Births that fall due meanwhile are skipped, and
// so is the way that the emitter travelled.
func (s *Simulation) SetEmitting(emitting bool) {
	if emitting && s.state.notEmitting {
		s.state.forgetTravel()
		s.state.ribbonCursor.cut()
	}
	s.state.notEmitting = !emitting
}

// SetDensity multiplies the rates and the bursts' counts. A negative or non-finite density changes
// nothing.
func (s *Simulation) SetDensity(density float64) {
	if exact.Usable(density) {
		s.state.density = min(density, largest)
	}
}

// SetTint multiplies the drawn tint of every particle, alive or to come.
func (s *Simulation) SetTint(tint color.NRGBA) { s.state.tint = tint }

// Seed gives the options' Seed.
func (s *Simulation) Seed() uint64 { return s.state.seed }

// SetTimeScale sets what Advance multiplies time by; 0 freezes. A negative or non-finite scale
// changes nothing.
func (s *Simulation) SetTimeScale(scale float64) { s.pacer.setScale(scale) }

// Time gives the simulation's clock.
func (s *Simulation) Time() float64 { return s.state.time() }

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
	bytes := s.store.bytes() + s.parallel.bytes()
	if s.state.attached != nil {
		bytes += s.state.attached.bytes()
	}
	return Stats{s.store.spawned, s.spawner.dropped, s.spawner.replaced, bytes}
}

// Particles yields the live particles, oldest first. The loop may kill and emit; those born
// meanwhile are not yielded.
func (s *Simulation) Particles() iter.Seq[Particle] { return s.each }

func (s *Simulation) each(yield func(Particle) bool) { s.eachBefore(s.store.spawned, yield) }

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
			slot = s.store.search(p.id+1) - 1
		}
	}
}

// Clear kills every particle.
func (s *Simulation) Clear() { s.store.clear() }

// Restart sets the time and the carried fractions to 0 and re-arms the bursts. With kill it also
// kills every particle and counts ids from 0 again, so that the simulation replays.
func (s *Simulation) Restart(kill bool) {
	s.state.earlier += s.state.clock.now()
	s.state.clock = clock{}
	s.state.timeline = timeline{}
	clear(s.state.outer)
	s.emission.owed = 0
	s.emission.owedByDistance = 0
	s.pacer.carried = 0
	s.emission.triggered = s.emission.triggered[:0]
	s.recorder.events = s.recorder.events[:0]
	s.state.emitterVelocity = Vec3{}
	s.emission.flowed = 0
	s.state.ribbonCursor.cut()
	s.state.teleported = false
	if kill {
		s.Clear()
		s.state.earlier = 0
		s.store.spawned = 0
		s.spawner.dropped = 0
		s.spawner.replaced = 0
		s.emission.burstsFired = 0
		s.firstNewborn = 0
		s.sinceRebase = 0
		s.state.far = false
		s.state.mixedUntil = 0
		s.spawner.awaitingVelocity = 0
	}
	s.state.now = kernel.Split(s.state.earlier)
	s.state.sampleLap()
	if kill && s.state.attached != nil {
		s.state.attached.reset()
	}
}

// RestartEarly is Restart(true) with the clock set some steps of dt before 0. Until it reaches 0 the
// simulation runs as though it were looping, which is how an effect is prewarmed.
func (s *Simulation) RestartEarly(steps int64, dt float64) {
	s.Restart(true)
	if exact.Usable(dt) && steps > 0 {
		s.state.clock = clock{dt: dt, steps: -steps}
		s.state.now = kernel.Split(s.state.clock.now())
		s.state.beginTimeline()
		s.state.sampleLap()
	}
}

// Finished reports whether there are no particles, and Rate and Bursts will give no more.
func (s *Simulation) Finished() bool {
	return (s.Count() == 0 || s.state.emitter.Carrier) && !s.emission.birthsToCome()
}
