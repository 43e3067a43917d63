package engine

import "math"

// A Path sets marks along the way of every particle, by its age and by how far it has gone.
type Path struct{ PerSecond, PerUnit float64 }

// maxWaypoints bounds the marks of one path of one particle in one step.
const maxWaypoints = 1 << 10

// markPaths tells of the waypoints that particles passed in a substep.
func (m *integrator) markPaths(from, to int, last substep) {
	if len(m.state.emitter.Paths) == 0 {
		return
	}
	store := m.store
	distances := store.floats(travelled)
	for slot := from; slot < to; slot++ {
		if !store.alive(slot) {
			continue
		}
		age, base := m.particles.exactAge(slot)-last.ago, float64(store.float(travelledBase, slot))
		before := base + float64(distances[slot])
		distances[slot] += store.vector(positionX, slot).Sub(store.vector(previousX, slot)).Length() / m.state.birthFrame().scale
		for i, path := range m.state.emitter.Paths {
			m.markPath(slot, i, float64(max(age-float64(last.dt), 0)*path.PerSecond), float64(age*path.PerSecond), last)
			m.markPath(slot, i, float64(before*path.PerUnit), float64((base+float64(distances[slot]))*path.PerUnit), last)
		}
	}
}

// markPath gives a waypoint for each whole number that a count passed.
func (m *integrator) markPath(slot, path int, before, now float64, last substep) {
	// Looser than slack: these counts come from float32.
	const nearly = 1e-4
	first := math.Floor(before+nearly) + 1
	for k := range whole(min(math.Floor(now+nearly)+1-first, maxWaypoints, float64(m.recorder.eventRoom()-len(m.recorder.events)))) {
		share := min((first+float64(k)-before)/(now-before), 1)
		position := m.store.vector(previousX, slot).lerp(m.store.vector(positionX, slot), float32(share))
		m.recorder.record(Event{Kind: EventPath, Path: path, Time: m.state.time() - last.ago - float64((1-share)*float64(last.dt))}, slot, position)
	}
}
