package engine

import "github.com/fxeditor/fxeditor/internal/exact"

// An EmitContext tells an [InitFunc] about the birth in hand.
type EmitContext struct {
	// Index is this birth's place among the Count that were asked for.
	Index, Count int
	// Origin is the emitter's, in simulation space.
	Origin Vec3
	// Time is the simulation's clock.
	Time float64

	sim   *Simulation
	id    uint64
	rolls uint32
}

// Random gives a new number in [0, 1) on each call.
func (c *EmitContext) Random() float32 {
	c.rolls++
	return c.sim.dice.roll(chooseForCaller, exact.Hash(uint32(c.id))+c.rolls)
}

// Between gives a new number from low to high on each call.
func (c *EmitContext) Between(low, high float32) float32 { return exact.Lerp(low, high, c.Random()) }

// Point maps a point from the emitter's frame into simulation space.
func (c *EmitContext) Point(local Vec3) Vec3 { return c.sim.birthFrame().point(local) }

// Direction maps a direction from the emitter's frame into simulation space.
func (c *EmitContext) Direction(local Vec3) Vec3 { return c.sim.birthFrame().axes.apply(local) }

// Emit spawns count particles now, emitting or not, and counts those spawned, replacements included.
// Asking for more than the capacity leaves the last ones.
//
// Each particle gets the options' defaults, then goes through the options' Init, then through init,
// which may be nil. Emit is safe inside any callback, and never replaces that callback's particle.
func (s *Simulation) Emit(count int, init InitFunc) int {
	return s.spawn(&births{count: count, init: init})
}

// births are particles to be born together.
type births struct {
	count  int
	init   InitFunc
	parent *parentage
	// If timed, the first falls at that clock time and the rest a gap apart; else all fall now.
	timed      bool
	first, gap float64
	// way, if set, is the leg on which they all fall.
	way *leg
	// steady is set if a rate gives them, and before then counts those that the rates gave earlier.
	steady bool
	before uint64
}

func (s *Simulation) spawn(b *births) (spawned int) {
	if b.count <= 0 {
		return 0
	}
	if b.init != nil || s.options.Init != nil {
		return s.spawnEach(b)
	}
	kept := s.makeRoom(b.count)
	if spawned = kept; s.options.Overflow == OverflowReplaceOldest && kept > 0 {
		// Those that the rest would replace at once are counted, but cost nothing.
		spawned = b.count
		s.spawned += uint64(b.count - kept)
		s.replaced += uint64(b.count - kept)
	}
	s.dropped += uint64(b.count - spawned)
	if kept > 0 {
		from := s.create(b, spawned-kept, kept)
		s.deliver(b, spawned-kept, from, from+kept)
	}
	return spawned
}

// spawnEach finishes one particle before it starts the next, since an init may emit and kill.
func (s *Simulation) spawnEach(b *births) (spawned int) {
	ctx := s.enter()
	defer s.leave()
	for ; spawned < b.count; spawned++ {
		if ctx.id = nobody; s.makeRoom(1) == 0 {
			break
		}
		p := s.particle(s.create(b, spawned, 1))
		*ctx = EmitContext{Index: spawned, Count: b.count, Origin: s.birthFrame().origin, Time: s.Time(), sim: s, id: p.id}
		if b.parent != nil {
			ctx.Origin = s.cradle(b.parent).origin
		}
		if s.options.Init != nil {
			s.options.Init(p, ctx)
		}
		if b.init != nil {
			b.init(p, ctx)
		}
		if slot := p.slot(); slot >= 0 {
			s.deliver(b, spawned, slot, slot+1)
		}
	}
	s.dropped += uint64(b.count - spawned)
	return spawned
}

// makeRoom frees up to count places, as Overflow allows, and counts those that are free.
func (s *Simulation) makeRoom(count int) int {
	store := &s.store
	free := s.options.Capacity - store.count()
	if s.options.Overflow == OverflowDrop {
		return min(count, free)
	}
	for slot := store.oldest; free < count && slot < store.length; slot++ {
		if store.alive(slot) && !s.isBusy(slot) {
			store.kill(slot)
			s.replaced++
			free++
		}
		if slot == store.oldest && !store.alive(slot) {
			store.oldest++
		}
	}
	return min(count, free)
}

// nobody is the id of no particle.
const nobody = ^uint64(0)

// enter gives a context for callbacks, which lasts until leave.
func (s *Simulation) enter() *EmitContext {
	if s.depth == len(s.busy) {
		s.busy = append(s.busy, new(EmitContext))
	}
	ctx := s.busy[s.depth]
	ctx.id = nobody
	s.depth++
	return ctx
}

func (s *Simulation) leave() { s.depth-- }

func (s *Simulation) isBusy(slot int) bool {
	for _, ctx := range s.busy[:s.depth] {
		if ctx.id == s.store.id(slot, s.spawned) {
			return true
		}
	}
	return false
}
