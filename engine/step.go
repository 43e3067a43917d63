package engine

import (
	"github.com/fxeditor/fxeditor/engine/internal/kernel"
	"github.com/fxeditor/fxeditor/internal/exact"
)

// Advance takes in elapsed time, multiplied by the time scale, and counts the steps it ran: one of
// that length or, with a fixed step, as many as fit. It carries the rest, but drops time beyond
// MaxStepsPerTick. A negative or non-finite delta changes nothing, nor does a call from a callback.
func (s *Simulation) Advance(delta float64) (steps int) {
	if !usable(delta) || s.stepping || s.depth > 0 {
		return 0
	}
	steps, dt := s.pacer.due(delta)
	for range steps {
		s.Step(dt)
	}
	if dt > 0 {
		s.fraction = s.pacer.fraction()
	}
	return steps
}

// Step runs exactly one step, which Buffers then shows as it is. A negative or non-finite dt changes
// nothing, nor does a call from a callback.
func (s *Simulation) Step(dt float64) {
	if !usable(dt) || s.stepping || s.depth > 0 {
		return
	}
	s.stepping, s.firstNewborn, s.fraction = true, s.spawned, 1
	defer func() { s.stepping = false }()

	before := s.clock.now()
	s.clock.tick(dt)
	s.now = kernel.Split(s.earlier + s.clock.now())
	if s.timeline.advance(&s.options, before, s.clock.now()); s.timeline.lap != s.timeline.firstLap {
		s.drawLap()
	}
	s.reap()
	s.remember()
	for from := 0; from < s.store.length; from += blockSize {
		to := min(from+blockSize, s.store.length)
		s.move(from, to, float32(dt))
		s.animate(from, to)
	}
	s.update(dt)
	if s.options.OnStep != nil {
		s.options.OnStep(dt)
	}
	s.spawnScheduled()
	s.store.sweep()
}

// Prewarm restarts the simulation steps of dt before time 0, and runs them as though it were looping.
func (s *Simulation) Prewarm(steps int, dt float64) {
	if !usable(dt) || s.stepping || s.depth > 0 {
		return
	}
	s.Restart(true)
	s.clock = clock{dt: dt, steps: -int64(max(steps, 0))}
	s.timeline.begin(&s.options, s.clock.now())
	s.drawLap()
	for range steps {
		s.Step(dt)
	}
}

func (s *Simulation) reap() {
	if store := &s.store; store.length > 0 {
		dead, count := store.mark(store.input(lifetime, 0, store.length), s.now)
		store.remove(dead, count, previousX)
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
	case s.options.Update != nil || s.options.OnStep != nil:
		s.remembered = remembersAll
	case !s.store.isZero(spin):
		s.remembered = remembersRotation
	default:
		s.remembered = remembersNothing
	}
	s.rememberSlots(0, s.store.length)
}

func (s *Simulation) rememberSlots(from, to int) {
	for _, pair := range rememberedAttributes[:s.remembered] {
		s.store.copySlots(pair.previous, pair.current, from, to)
	}
}

func (s *Simulation) move(from, to int, dt float32) {
	store := &s.store
	damping := s.damping(from, to, dt)
	gravity := s.options.Gravity.axes()
	for axis := range attribute(s.options.Dimensions) {
		kernel.Move(
			store.floats(positionX + axis)[from:to], store.floats(previousX + axis)[from:to], store.floats(velocityX + axis)[from:to],
			store.input(accelerationX+axis, from, to), damping, gravity[axis], dt)
	}
	if !store.isZero(spin) {
		spins := store.input(spin, from, to)
		angles := store.floats(rotation)[from:to]
		for i := range angles {
			angles[i] += float32(spins.At(i) * dt)
		}
	}
}

// damping gives what drag multiplies each velocity by.
func (s *Simulation) damping(from, to int, dt float32) kernel.Input {
	drags := s.store.input(drag, from, to)
	if drags.Values == nil {
		return kernel.Input{Constant: exact.Exp(float32(-drags.Constant * dt))}
	}
	factors := s.scratch.block(scratchDamping, to-from)
	for i, drag := range drags.Values {
		factors[i] = exact.Exp(float32(-drag * dt))
	}
	return kernel.Input{Values: factors}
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
