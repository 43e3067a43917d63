package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// Advance takes in elapsed time, multiplied by the time scale, and counts the steps it ran: one of
// that length or, with a fixed step, as many as fit. It carries the rest, but drops time beyond
// MaxStepsPerTick. A negative or non-finite delta changes nothing, nor does a call from a callback.
func (s *Simulation) Advance(delta float64) (steps int) {
	if !exact.Usable(delta) || s.stepping || s.spawner.depth > 0 {
		return 0
	}
	steps, dt := s.pacer.due(delta)
	s.recorder.events = s.recorder.events[:0]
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
	if exact.Usable(tick.DT) && !s.stepping && s.spawner.depth == 0 {
		s.recorder.events = s.recorder.events[:0]
		s.step(tick.DT, tick.Time)
	}
}

func (s *Simulation) step(dt, fieldTime float64) {
	dt = min(dt, largest)
	s.stepping = true
	s.firstNewborn = s.store.spawned
	s.fraction = 1
	defer s.endStep()

	s.beginFetching()
	s.bands.rememberBands()
	s.state.advance(dt, fieldTime)
	if dt > 0 && s.spawner.awaitingVelocity > 0 {
		s.spawner.inheritFirstMove()
	}
	if at := s.state.attached; at != nil {
		at.track()
		at.killOrphans()
	}
	if s.state.emitter.CarrierLap > 0 {
		s.endCarriers()
	}
	s.ahead.fetchLists()
	s.removeDead()
	s.ahead.fetchColumns(fewColumns)
	s.sinceRebase++
	if s.sinceRebase == 0 && s.uploader.gpuState == nil {
		s.particles.rebaseOld(s.bands.history)
	}
	s.remember()
	if s.uploader.gpuState == nil {
		s.moveAll(s.freeze.motionTime(dt))
	}
	s.ahead.fetchColumns(fewColumns)
	s.runModules(dt)
	s.update(dt)
	if s.state.emitter.OnStep != nil {
		s.state.emitter.OnStep(dt)
	}
	if dt > 0 {
		s.state.measureVelocity(dt)
	}
	if !s.state.emitter.PerParent {
		s.emission.spawnScheduled()
	}
	if at := s.state.attached; at != nil && at.hasLife {
		at.life.spawn()
	}
	s.state.finishTravel(dt)
	s.store.sweep()
	if s.uploader.gpuState != nil {
		s.uploader.uploadStep(s.firstNewborn, float32(dt), fieldTime)
	}
}

func (s *Simulation) endStep() {
	s.stepping = false
	s.returnWorkspace()
	s.ahead.fetchColumns(int(attributeCount))
}

func (s *Simulation) removeDead() {
	if store := &s.store; store.length > 0 {
		dead, count := store.mark(store.input(lifetime, 0, store.length), s.state.now)
		if count > 0 && (s.state.emitter.Record&^EventBirth != 0 || len(s.state.emitter.Paths) > 0) {
			s.workspace().integrator.recordDeaths(dead)
		}
		kept := allAttributes &^ previousAttributes
		if s.uploader.gpuState != nil {
			kept = lifeAttributes // The GPU has the rest.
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
	case s.state.emitter.Update != nil || s.state.emitter.OnStep != nil || len(s.state.emitter.Modules) > 0:
		s.store.remembered = remembersAll
	case !s.store.isZero(spin):
		s.store.remembered = remembersRotation
	default:
		s.store.remembered = remembersNothing
	}
	if s.uploader.gpuState == nil {
		s.particles.rememberSlots(0, s.store.length)
	}
}

// rememberNewborns is remember for the particles from a slot on, which may be the first to spin.
func (ps *particles) rememberNewborns(from int) {
	if ps.store.remembered == remembersNothing && !ps.store.isZero(spin) {
		ps.store.remembered = remembersRotation
		from = 0
	}
	ps.rememberSlots(from, ps.store.length)
}

func (ps *particles) rememberSlots(from, to int) {
	for _, pair := range rememberedAttributes[:ps.store.remembered] {
		ps.store.copySlots(pair.previous, pair.current, from, to)
	}
}

func (s *Simulation) update(dt float64) {
	if s.state.emitter.Update == nil {
		return
	}
	ctx := s.spawner.enter()
	defer s.spawner.leave()
	s.eachBefore(s.firstNewborn, func(p Particle) bool {
		update := s.state.emitter.Update
		if update != nil {
			ctx.id = p.id
			update(p, dt)
		}
		return update != nil
	})
}
