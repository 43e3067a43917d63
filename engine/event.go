package engine

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/engine/internal/kernel"
	"github.com/fxeditor/fxeditor/internal/exact"
)

// An EventKind is a kind of thing that befalls a particle. Kinds combine with |.
type EventKind uint8

const (
	// Birth is a particle being born.
	Birth EventKind = 1 << iota
	// Death is the end of its life, or its being killed. To be replaced or cleared is not to die.
	Death
	// Collision is a hit on a collider. Resting and sliding are not hits.
	Collision
	// Waypoint is its passing one of the marks that the options' Paths set.
	Waypoint
)

// An Event is something that befell a particle, at its own moment and place in world space.
type Event struct {
	Kind EventKind
	// Path is a Waypoint's place among the options' Paths.
	Path int
	ID   uint64
	// Time is by the simulation's clock, and may lie within a step.
	Time float64
	// In a Collision, Velocity is that after the bounce and Normal points out of the surface.
	Position, Velocity, Normal Vec3
	// Size is the particle's width before any curve, and Tint its colour as drawn.
	Size float32
	Tint color.NRGBA
}

// A Path sets marks along the way of every particle, by its age and by how far it has gone.
type Path struct{ PerSecond, PerUnit float64 }

// maxEvents bounds the events of one step, and maxWaypoints those of one path of one particle.
const (
	maxEvents    = 1 << 20
	maxWaypoints = 1 << 10
)

// Events gives what the options' Record asks for, since the start of the last Advance or Step.
// They are valid until the next.
func (s *Simulation) Events() []Event { return s.events }

// record completes an event and keeps it. Its position and normal are in simulation space.
func (s *Simulation) record(event Event, slot int, position Vec3) {
	if len(s.events) == maxEvents {
		return
	}
	store, o := &s.store, &s.options
	life := unit((s.age(slot) - float32(s.Time()-event.Time)) / store.float(lifetime, slot))
	event.ID, event.Position, event.Velocity = store.id(slot, s.spawned), position, store.vector(velocityX, slot)
	event.Size, event.Tint = exact.Abs(store.float(width, slot)), s.tintAt(slot, life)
	if o.SpeedOverLife != nil {
		event.Velocity = event.Velocity.Scale(o.SpeedOverLife.At(life))
	}
	if o.Space == Local {
		event.Position, event.Velocity = s.world.point(position.times(s.posed.stretch)), s.world.vector(event.Velocity)
		event.Normal, event.Size = s.world.axes.apply(event.Normal), event.Size*s.world.scale
	}
	if o.Dimensions == 2 {
		event.Position.Z, event.Velocity.Z = 0, 0
	}
	s.events = append(s.events, event)
}

// die kills a particle out of turn.
func (s *Simulation) die(slot int, time float64, position Vec3) {
	if s.options.Record&Death != 0 && s.store.alive(slot) {
		s.record(Event{Kind: Death, Time: time}, slot, position)
	}
	s.store.kill(slot)
}

// mourn tells of those whose life ran out in this step, at the place each would have reached.
func (s *Simulation) mourn(dead kernel.Marks) {
	store, dt := &s.store, float32(s.clock.dt)
	for slot := range dead.Each {
		if !store.alive(slot) {
			continue
		}
		late := min(max(s.age(slot)-store.float(lifetime, slot), 0), dt)
		velocity := store.vector(velocityX, slot)
		if curve := s.options.SpeedOverLife; curve != nil {
			velocity = velocity.Scale(curve.At(1))
		}
		s.record(Event{Kind: Death, Time: s.Time() - float64(late)}, slot, store.vector(positionX, slot).Add(velocity.Scale(dt-late)))
	}
}

// markPaths tells of the waypoints that particles passed in the last dt.
func (s *Simulation) markPaths(from, to int, dt float32) {
	if len(s.options.Paths) == 0 {
		return
	}
	store := &s.store
	distances := store.floats(travelled)
	for slot := from; slot < to; slot++ {
		if !store.alive(slot) {
			continue
		}
		age, before := s.exactAge(slot), float64(distances[slot])
		distances[slot] += store.vector(positionX, slot).Sub(store.vector(previousX, slot)).Length() / s.birthFrame().scale
		for i, path := range s.options.Paths {
			s.markPath(slot, i, float64(max(age-float64(dt), 0)*path.PerSecond), float64(age*path.PerSecond), dt)
			s.markPath(slot, i, float64(before*path.PerUnit), float64(float64(distances[slot])*path.PerUnit), dt)
		}
	}
}

// markPath gives a waypoint for each whole number that a count passed.
func (s *Simulation) markPath(slot, path int, before, now float64, dt float32) {
	// Looser than slack: these counts come from float32.
	const nearly = 1e-4
	first := math.Floor(before+nearly) + 1
	for k := range whole(min(math.Floor(now+nearly)+1-first, maxWaypoints)) {
		share := min((first+float64(k)-before)/(now-before), 1)
		position := s.store.vector(previousX, slot).lerp(s.store.vector(positionX, slot), float32(share))
		s.record(Event{Kind: Waypoint, Path: path, Time: s.Time() - float64((1-share)*float64(dt))}, slot, position)
	}
}

// A Parent is what births take after, such as a particle of another simulation.
type Parent struct {
	// Time is when they are born, if that lies within the last step and SmoothEmission is on.
	Time float64
	// Position, in world space, stands in for the Transform's if Places is set.
	Position Vec3
	Places   bool
	// VelocityShare is how much of Velocity, in world space, each is given.
	Velocity      Vec3
	VelocityShare Range
	// Size, if set, and Tint multiply their own.
	Size Range
	Tint Tint
}

// EmitFrom is Emit for births that take after a parent.
func (s *Simulation) EmitFrom(parent Parent, count int) int {
	return s.spawn(&births{count: count, parent: &parent, timed: true, first: parent.Time})
}
