package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A float32 that grows for hours stops taking in small changes. So in a particle older than oldAge,
// angles and distances are kept small, and phases are worked out in float64. A younger one has lost
// nothing that shows, and is spared the cost.
const oldAge = 60

func (ps *particles) isOld(slot int) bool { return ps.age(slot) > oldAge && ps.store.alive(slot) }

// anyOld looks at every particle, since SetAge can make a late one old.
func (ps *particles) anyOld() bool {
	_, old := ps.store.mark(kernel.Input{Constant: oldAge - 1}, ps.state.now)
	return old > 0
}

// rebaseOld takes whole turns out of old particles' angles, and whole units out of their distances.
// It notes those that have drifted far out. It runs once in 256 steps.
func (ps *particles) rebaseOld(trails *history) {
	store := ps.store
	for slot := 0; slot < store.length && ps.isOld(slot); slot++ {
		if store.float(spin, slot) != 0 {
			ps.turnExactly(slot, -float64(math.Round(float64(store.float(rotation, slot))/exact.Turn)*exact.Turn))
		}
		if distance, base := store.float(travelled, slot), store.float(travelledBase, slot); distance > 1 {
			rebased := base + float32(math.Floor(float64(distance)))
			store.setFloat(travelledBase, slot, rebased)
			store.setFloat(travelled, slot, distance-(rebased-base))
		}
		ps.state.far = ps.state.far || ps.state.emitter.Space == SpaceWorld && !ps.state.hasFollowers() &&
			store.vector(positionX, slot).Length() > float32(nearby*ps.state.world.scale)
		if trails != nil {
			trails.rebase(slot)
		}
	}
}

// periodsLived gives a particle's age, lag ago, over a period, times count. It is a hair high, so
// that rounding never holds a frame back a step.
func (ps *particles) periodsLived(slot int, lag, period float32, count float64) float64 {
	if ps.isOld(slot) {
		const hair = oldAge * (1 - kernel.Nearly)
		return float64((ps.exactAge(slot) - float64(lag) + hair) / float64(period) * count)
	}
	return float64(float64(ps.age(slot)-lag)/float64(period)*count) / kernel.Nearly
}
