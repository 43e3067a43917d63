package playback

import (
	"cmp"
	"math"
	"slices"
)

// The seconds in which a budget takes all of one priority's births, and gives them back.
const thinningTime, recoveryTime = 0.25, 1.0

// A ParticleBudget finds the Thinning that holds many instances to a number of particles. It serves the priorities
// from the highest down, and thins the first that does not fit.
//
// It goes by how many particles each priority would have if left alone, which its own thinning does not change.
// Going by the live count alone would swing, since births take a lifetime to show in that.
type ParticleBudget struct {
	// Limit is 0 for none.
	Limit int
	// tiers are the priorities of the instances counted, from the lowest.
	tiers []tier
	// While active, the priority cut keeps a share of its births.
	active bool
	cut    int
	share  float64
}

// A tier is the emitters of one priority.
type tier struct {
	priority     int
	live, wanted float64
}

// Count takes in one instance, for the next Update.
func (b *ParticleBudget) Count(in *Instance) {
	for i := range in.emitters {
		e := &in.emitters[i]
		if !e.IsEmitter() || !e.Enabled {
			continue
		}
		at, found := b.find(e.Priority)
		if !found {
			b.tiers = slices.Insert(b.tiers, at, tier{priority: e.Priority})
		}
		if live := float64(e.sim.Count()); live > 0 && in.started {
			b.tiers[at].live += live
			b.tiers[at].wanted += max(float64(e.sim.Weight()*in.density), live)
		}
	}
}

func (b *ParticleBudget) find(priority int) (at int, found bool) {
	return slices.BinarySearchFunc(b.tiers, priority, func(t tier, priority int) int { return cmp.Compare(t.priority, priority) })
}

// Update gives the thinning after dt more seconds, and forgets the instances counted.
func (b *ParticleBudget) Update(dt float64) Thinning {
	defer func() { b.tiers = b.tiers[:0] }()
	if b.Limit <= 0 || len(b.tiers) == 0 {
		b.active = false
		return Thinning{}
	}
	// A depth is how many tiers are taken, with the part that is taken of the next.
	depth, goal := b.depth(), b.goal()
	if dt > 0 {
		depth = min(max(goal, depth-dt/recoveryTime), depth+float64(dt/thinningTime))
	}
	b.active = depth > 0
	if !b.active {
		return Thinning{}
	}
	at := min(int(depth), len(b.tiers)-1)
	b.cut = b.tiers[at].priority
	b.share = float64(at+1) - depth
	// A tier is turned off, lone flashes and all, only once every lesser one has gone.
	off := 0
	for off < at && (off == 0 || b.tiers[off-1].live == 0) {
		off++
	}
	// Rounded, so that a steady load gives the instances no new input.
	share := max(math.Round(b.share/leastShare), 1) * leastShare
	return Thinning{cut: int32(b.cut), off: int32(b.tiers[off].priority), share: float32(share)}
}

// depth gives the last one, among the tiers that there now are.
func (b *ParticleBudget) depth() float64 {
	if !b.active {
		return 0
	}
	at, found := b.find(b.cut)
	if found {
		return float64(at+1) - b.share
	}
	return float64(at)
}

// goal gives the depth at which the particles would fit.
func (b *ParticleBudget) goal() float64 {
	room := float64(b.Limit)
	for at, t := range slices.Backward(b.tiers) {
		if t.wanted > room {
			// What is wanted is still growing while an emitter fills, so too many alive count as well.
			fit := min(room/t.live, 1)
			return float64(at+1) - float64(room/t.wanted*fit*fit*fit)
		}
		room -= t.wanted
	}
	return 0
}
