package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// Advance takes in elapsed time, multiplied by the time scale, and counts the steps it ran: one of
// that length or, with a fixed step, as many as fit. It carries the rest, but drops time beyond
// MaxStepsPerTick. A negative or non-finite delta changes nothing, nor does a call from a callback.
func (s *Simulation) Advance(delta float64) (steps int) {
	if !exact.Usable(delta) || s.stepping || s.depth > 0 {
		return 0
	}
	steps, dt := s.pacer.due(delta)
	s.events = s.events[:0]
	s.stepAlong(steps, dt)
	if dt > 0 {
		s.fraction = s.pacer.fraction()
	}
	return steps
}

// Step runs exactly one step, which Buffers then shows as it is. A negative or non-finite dt changes
// nothing, nor does a call from a callback.
func (s *Simulation) Step(dt float64) { s.Tick(Tick{DT: dt, Time: s.Time()}) }

// Tick is Step under a shared clock: fields are sampled at the tick's time, so that two emitters
// feel one wind.
func (s *Simulation) Tick(tick Tick) {
	if exact.Usable(tick.DT) && !s.stepping && s.depth == 0 {
		s.events = s.events[:0]
		s.step(tick.DT, tick.Time)
	}
}

func (s *Simulation) step(dt, fieldTime float64) {
	dt = min(dt, largest)
	s.stepping = true
	s.firstNewborn = s.spawned
	s.fraction = 1
	defer func() { s.stepping = false }()

	s.prefetch(allAttributes)
	s.rememberBands()
	s.stepStart, s.fieldTime = s.clock.now(), fieldTime
	s.clock.tick(dt)
	s.now = kernel.Split(s.earlier + s.clock.now())
	lap := s.timeline.lap
	s.spans = s.timeline.advance(&s.options, s.clock.now(), s.spans[:0])
	s.pose(lap)
	s.far = s.far || s.isFar()
	s.placeSolids()
	if dt > 0 {
		s.sweepSolids()
	}
	if dt > 0 && s.awaitingVelocity > 0 {
		s.inheritFirstMove()
	}
	s.removeDead()
	s.rebaseOld()
	s.remember()
	if s.gpuState == nil {
		s.moveAll(s.motionTime(dt))
	}
	s.runModules(dt)
	s.update(dt)
	if s.options.OnStep != nil {
		s.options.OnStep(dt)
	}
	if dt > 0 {
		s.measureVelocity(dt)
	}
	// A step of no length leaves the owner's move for the next.
	s.spawnScheduled()
	if dt > 0 {
		s.stepped.transform = s.transform
	}
	s.stepped.pose = s.posed.Transform
	s.store.sweep()
	if s.gpuState != nil {
		s.uploadStep(s.firstNewborn, float32(dt), fieldTime)
	}
}

// moveSlots may run in a double: any column that it writes must be named in ownWhatMoves.
func (s *Simulation) moveSlots(from, end int, dt float32) {
	for ; from < end; from += blockSize {
		to := min(from+blockSize, end)
		if s.far {
			s.moveInRuns(from, to, dt)
		} else {
			s.moveBlock(from, to, dt)
		}
		s.animate(from, to)
	}
}

func (s *Simulation) moveBlock(from, to int, dt float32) {
	s.move(from, to, dt)
	s.clampBlock(positionX, from, to)
	s.markPaths(from, to, substep{dt: dt})
}

func (s *Simulation) removeDead() {
	if store := &s.store; store.length > 0 {
		dead, count := store.mark(store.input(lifetime, 0, store.length), s.now)
		if count > 0 && (s.options.Record&^EventBirth != 0 || len(s.options.Paths) > 0) {
			s.recordDeaths(dead)
		}
		kept := previousX
		if s.gpuState != nil {
			kept = positionX // The GPU has the rest.
		}
		store.remove(dead, count, kept)
	}
}

// A memory is how many of the remembered attributes have previous values to interpolate from.
type memory uint8

// rememberedAttributes pairs each attribute that a step may change with its previous value.
var rememberedAttributes = [...]struct{ current, previous attribute }{
	{rotation, previousRotation}, {width, previousWidth}, {height, previousHeight}, {opacity, previousOpacity},
}

const (
	remembersNothing  memory = 0
	remembersRotation memory = 1
	remembersAll             = memory(len(rememberedAttributes))
)

// remember keeps the values that this step can change. Positions are kept as they move.
func (s *Simulation) remember() {
	switch {
	case s.options.Update != nil || s.options.OnStep != nil || len(s.options.Modules) > 0:
		s.remembered = remembersAll
	case !s.store.isZero(spin):
		s.remembered = remembersRotation
	default:
		s.remembered = remembersNothing
	}
	if s.gpuState == nil {
		s.rememberSlots(0, s.store.length)
	}
}

func (s *Simulation) rememberSlots(from, to int) {
	for _, pair := range rememberedAttributes[:s.remembered] {
		s.store.copySlots(pair.previous, pair.current, from, to)
	}
}

func (s *Simulation) update(dt float64) {
	if s.options.Update == nil {
		return
	}
	ctx := s.enter()
	defer s.leave()
	s.eachBefore(s.firstNewborn, func(p Particle) bool {
		update := s.options.Update
		if update != nil {
			ctx.id = p.id
			update(p, dt)
		}
		return update != nil
	})
}
