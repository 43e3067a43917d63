package engine

import "math"

// births are particles to be born together.
type births struct {
	count  int64
	init   InitFunc
	parent *Parent
	// If timed, the first falls at that clock time and the rest a gap apart; else all fall now.
	first, gap float64
	timed      bool
	// asked is set if the caller's Emit gives them. Its inits see every one, however many.
	asked bool
	// steady is set if a rate gives them, and before then counts those that the rates gave earlier.
	steady bool
	before uint64
	// weight is how many particles each stands for at density 1; 0 means 1.
	weight float32
	// opensLap is set if they fall on the first instant of a lap, or of a pass through the hold.
	opensLap bool
	// way, if set, is the segment on which they all fall.
	way *segment
}

// timeOf gives the clock time of the index-th, if they are timed.
func (b *births) timeOf(index int64) float64 {
	if b.parent != nil && b.parent.batch != nil {
		return b.parent.batch.times[index]
	}
	return b.first + float64(float64(index)*b.gap)
}

// A spawner makes particles: it finds them room, and gives them their first values.
type spawner struct {
	state     *instance
	store     *store
	particles *particles
	recorder  *recorder
	bands     *bandTracker
	// sim is only for its workspace, and for the Particle and the EmitContext that an InitFunc is given.
	sim *Simulation
	spawnCounts

	// busy holds a context for each callback in progress on a particle, which must not be replaced.
	busy  []*EmitContext
	depth int
}

type spawnCounts struct {
	dropped, replaced uint64
	// awaitingVelocity counts the births at time 0, until the first step tells what they inherit.
	awaitingVelocity uint64
}

func newSpawner(s *Simulation) spawner {
	return spawner{
		state: &s.state, store: &s.store, particles: &s.particles,
		recorder: &s.recorder, bands: &s.bands, sim: s,
	}
}

// spawn makes no more than the capacity, unless an init must see them all. It counts the rest.
func (s *spawner) spawn(b *births) (spawned int64) {
	if b.count <= 0 {
		return 0
	}
	if s.sim.borrowed == nil && !s.sim.stepping {
		s.sim.workspace()
		defer s.sim.returnWorkspace()
	}
	initialized := b.init != nil || s.state.emitter.Init != nil
	most := min(b.count, int64(s.state.emitter.Capacity))
	switch {
	case initialized && b.asked:
		spawned = s.spawnEach(b, 0, b.count)
	case initialized && s.state.emitter.Overflow == OverflowDrop:
		spawned = s.spawnEach(b, 0, most)
	case initialized:
		s.skipBirths(b.count - most)
		spawned = b.count - most + s.spawnEach(b, b.count-most, b.count)
	default:
		spawned = s.spawnTogether(b, int(most))
	}
	tally(&s.dropped, b.count-spawned)
	return spawned
}

func (s *spawner) spawnTogether(b *births, most int) (spawned int64) {
	kept := s.makeRoom(most)
	if kept == 0 {
		return 0
	}
	var skipped int64
	if s.state.emitter.Overflow == OverflowReplaceOldest {
		skipped = b.count - int64(kept)
		s.skipBirths(skipped)
	}
	from := s.create(b, skipped, kept)
	s.finishBirths(b, skipped, from, from+kept)
	return skipped + int64(kept)
}

// spawnEach finishes one particle before it starts the next, since an init may emit and kill.
func (s *spawner) spawnEach(b *births, first, end int64) (spawned int64) {
	ctx := s.enter()
	defer s.leave()
	index := first
	for ; index < end; index++ {
		ctx.id = noParticle
		if s.makeRoom(1) == 0 {
			break
		}
		p := s.sim.particle(s.create(b, index, 1))
		*ctx = EmitContext{
			Index: int(min(index, math.MaxInt)), Count: int(min(b.count, math.MaxInt)),
			Origin: s.state.birthFrame().origin, Time: s.state.time(), sim: s.sim, id: p.id,
		}
		if b.parent != nil {
			ctx.Origin = s.state.spawnFrame(b.parent).origin
		}
		if s.state.emitter.Init != nil {
			s.state.emitter.Init(p, ctx)
		}
		if b.init != nil {
			b.init(p, ctx)
		}
		if slot := p.slot(); slot >= 0 {
			s.finishBirths(b, index, slot, slot+1)
		}
	}
	return index - first
}

// skipBirths counts births that a whole capacity of later ones will replace at once, and makes none.
func (s *spawner) skipBirths(count int64) {
	if count == 0 {
		return
	}
	// The older particles must be out of their slots before the ids leap beyond their serials.
	s.makeRoom(s.state.emitter.Capacity)
	s.store.sweep()
	tally(&s.store.spawned, count)
	tally(&s.replaced, count)
}

// tally adds births that were never made to a total, which stops well short of wrapping round.
func tally(total *uint64, count int64) {
	const most = 1 << 62
	*total = max(*total, min(*total+uint64(count), most))
}

// makeRoom frees up to count places, as Overflow allows, and counts those that are free.
func (s *spawner) makeRoom(count int) int {
	store := s.store
	free := s.state.emitter.Capacity - store.count()
	if s.state.emitter.Overflow == OverflowDrop {
		return min(count, free)
	}
	for slot := store.oldest; free < count && slot < store.length; slot++ {
		if store.alive(slot) && !s.isBusy(slot) {
			store.kill(slot, &store.tombstones)
			s.replaced++
			free++
		}
		if slot == store.oldest && !store.alive(slot) {
			store.oldest++
		}
	}
	return min(count, free)
}
