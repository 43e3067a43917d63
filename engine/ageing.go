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
		ps.state.far = ps.state.far || ps.state.emitter.Space == SpaceWorld && store.vector(positionX, slot).Length() > float32(nearby*ps.state.world.scale)
		if trails != nil {
			trails.rebase(slot)
		}
	}
}

// turnExactly adds to a particle's rotation, and keeps what rounding leaves out.
func (ps *particles) turnExactly(slot int, by float64) {
	store := ps.store
	angle := float64(store.float(rotation, slot)) + float64(store.float(residualRotation, slot)) + by
	rounded := exact.Bound(float32(angle), farthest)
	store.setFloat(rotation, slot, rounded)
	store.setFloat(residualRotation, slot, exact.Bound(float32(angle-float64(rounded)), 1))
}

// spinBlock turns a block's particles through a step, each by its spin times its factor.
func (m *integrator) spinBlock(from, to int, factors kernel.Input, dt float32) {
	store, young := m.store, from
	for ; young < to && m.particles.isOld(young); young++ {
		pace := float32(store.float(spin, young) * factors.At(young-from))
		m.particles.turnExactly(young, float64(float64(pace)*m.state.clock.dt))
	}
	if factors.Values != nil {
		factors.Values = factors.Values[young-from:]
	}
	if young < to {
		kernel.Spin(store.floats(rotation)[young:to], store.input(spin, young, to), factors, dt)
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

// turnedAbout turns a vector about an axis. In float32 the sine and cosine are a little off, and the
// same way in every step, so an old particle would spiral in or out.
func (ps *particles) turnedAbout(slot int, out, axis Vec3, turns float32) Vec3 {
	along := axis.Scale(out.Dot(axis))
	across := out.Sub(along)
	if !ps.isOld(slot) {
		sin, cos := exact.SinCos(turns)
		return along.Add(across.Scale(cos)).Add(axis.Cross(across).Scale(sin))
	}
	sin, cos := exact.SinCos(float64(turns))
	return out.Add(across.Scale(float32(cos - 1)).Add(axis.Cross(across).Scale(float32(sin))))
}
