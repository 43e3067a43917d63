package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// An EmitContext tells an [InitFunc] about the birth in hand.
type EmitContext struct {
	// Index is this birth's place among the Count that were asked for.
	Index, Count int
	// Origin is the emitter's, in simulation space.
	Origin Vec3
	// Time is the simulation's clock.
	Time float64

	sim     *Simulation
	id      uint64
	samples uint32
}

// Random gives a new number in [0, 1) on each call.
func (c *EmitContext) Random() float32 {
	c.samples++
	return c.sim.state.rng.uniform(chooseForCaller, exact.Hash(uint32(c.id))+c.samples)
}

// Between gives a new number from low to high on each call.
func (c *EmitContext) Between(low, high float32) float32 { return exact.Lerp(low, high, c.Random()) }

// Point maps a point from the emitter's frame into simulation space.
func (c *EmitContext) Point(local Vec3) Vec3 { return c.sim.state.birthFrame().point(local) }

// Direction maps a direction from the emitter's frame into simulation space.
func (c *EmitContext) Direction(local Vec3) Vec3 { return c.sim.state.birthFrame().axes.apply(local) }

// Emit spawns count particles now, emitting or not, and counts those spawned, replacements included.
// Asking for more than the capacity leaves the last ones.
//
// Each particle gets the options' defaults, then goes through the options' Init, then through init,
// which may be nil. With either, even those that are replaced at once do, and cost their time.
// Emit is safe inside any callback, and never replaces that callback's particle.
func (s *Simulation) Emit(count int, init InitFunc) int {
	return int(s.spawner.spawn(&births{count: int64(count), init: init, asked: true}))
}

// noParticle is the id of no particle.
const noParticle = ^uint64(0)

// enter gives a context for callbacks, which lasts until leave.
func (s *spawner) enter() *EmitContext {
	if s.depth == len(s.busy) {
		s.busy = append(s.busy, new(EmitContext))
	}
	ctx := s.busy[s.depth]
	ctx.id = noParticle
	s.depth++
	return ctx
}

func (s *spawner) leave() { s.depth-- }

func (s *spawner) isBusy(slot int) bool {
	for _, ctx := range s.busy[:s.depth] {
		if ctx.id == s.store.id(slot) {
			return true
		}
	}
	return false
}
