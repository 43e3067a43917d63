package engine

import "github.com/fxeditor/fxeditor/internal/base/kernel"

// advancePlainly is advance and then clampBlock in one kernel, for a whole pass in which only velocity moves particles.
func (m *integrator) advancePlainly() {
	p, store := &m.pass, m.store
	damping := passDamping(m)
	p.speeds = kernel.Input{Constant: 1}
	gravity := m.state.gravity()
	column := func(a attribute) []float32 { return store.floats(a)[p.from:p.to] }
	angles := store.input(rotation, p.from, p.to)
	var room [blockSize / 64]uint64
	beyond := kernel.Marks(room[:kernel.Words(p.to-p.from)])
	if m.state.emitter.Dimensions == 3 {
		kernel.MoveInSpace(
			column(positionX), column(previousX), column(velocityX), p.accelerations[0], gravity.X,
			column(positionY), column(previousY), column(velocityY), p.accelerations[1], gravity.Y,
			column(positionZ), column(previousZ), column(velocityZ), p.accelerations[2], gravity.Z,
			damping, p.dt, angles, beyond, farthest*farthest)
	} else {
		kernel.MoveInPlane(
			column(positionX), column(previousX), column(velocityX), p.accelerations[0], gravity.X,
			column(positionY), column(previousY), column(velocityY), p.accelerations[1], gravity.Y,
			damping, p.dt, angles, beyond, farthest*farthest)
	}
	for i := range beyond.Each {
		m.particles.clampParticle(p.from + i)
	}
}
