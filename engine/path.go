package engine

import "math"

type pathOptions struct {
	// Paths give an EventPath at each of their marks, whatever Record says. They are live.
	Paths []Path
}

const (
	travelled     attribute = 47
	travelledBase attribute = 48 // adds to travelled
)

var pathBehaviour = behaviour{
	order: 230,
	validate: func(o *Options, check *validator) {
		for _, path := range o.Paths {
			check.within("a path's PerSecond", path.PerSecond, 0, largest)
			check.within("a path's PerUnit", path.PerUnit, 0, largest)
		}
	},
	cpuOnly:      func(o *Options) string { return reasonIf(len(o.Paths) > 0, "events") },
	gpuPriority:  90,
	startsAtZero: 1<<travelled | 1<<travelledBase,
	enabled:      func(o *Options) bool { return len(o.Paths) > 0 },
	finish:       markPaths,
	writes:       func(*particles) attributes { return 1 << travelled },
}

// A Path sets marks along the way of every particle, by its age and by how far it has gone.
type Path struct{ PerSecond, PerUnit float64 }

// maxWaypoints bounds the marks of one path of one particle in one step.
const maxWaypoints = 1 << 10

// markPaths tells of the waypoints that particles passed in a substep.
func markPaths(m *integrator) {
	store := m.store
	last := m.pass.substep
	from, to := m.pass.from, m.pass.to
	distances := store.floats(travelled)
	for slot := from; slot < to; slot++ {
		if !store.alive(slot) {
			continue
		}
		age := m.particles.exactAge(slot) - last.ago
		base := float64(store.float(travelledBase, slot))
		before := base + float64(distances[slot])
		start, end := m.particles.lastMove(slot)
		distances[slot] += end.Sub(start).Length() / m.state.birthFrame().scale
		for i, path := range m.state.emitter.Paths {
			markPath(m, slot, i, float64(max(age-float64(last.dt), 0)*path.PerSecond), float64(age*path.PerSecond), last)
			markPath(m, slot, i, float64(before*path.PerUnit), float64((base+float64(distances[slot]))*path.PerUnit), last)
		}
	}
}

// markPath gives a waypoint for each whole number that a count passed.
func markPath(m *integrator, slot, path int, before, now float64, last substep) {
	// Looser than slack: these counts come from float32.
	const nearly = 1e-4
	first := math.Floor(before+nearly) + 1
	for k := range whole(min(math.Floor(now+nearly)+1-first, maxWaypoints, float64(m.recorder.eventRoom()-len(m.recorder.events)))) {
		share := min((first+float64(k)-before)/(now-before), 1)
		from, to := m.particles.lastMove(slot)
		position := from.lerp(to, float32(share))
		if space, follows := m.particles.followerSpace(slot); follows {
			position = space.pointBack(position)
		}
		m.recorder.record(Event{Kind: EventPath, Path: path, Time: m.state.time() - last.ago - float64((1-share)*float64(last.dt))}, slot, position)
	}
}
