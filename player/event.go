package player

import (
	"iter"

	"github.com/fxeditor/fxeditor/engine"
)

// An EventKind is a kind of thing that a game is told of. Kinds combine with |.
type EventKind uint8

// The kinds of event. Finish comes once, when the instance has finished.
const (
	Birth     = EventKind(engine.EventBirth)
	Death     = EventKind(engine.EventDeath)
	Collision = EventKind(engine.EventCollision)
	Finish    = EventKind(1 << 7)
)

// An Event is something that happened in an instance, in world space.
type Event struct {
	Kind EventKind
	// Name is the artist's for it, or "" if it was only listened for.
	Name string
	// Emitter is the name of the particle's emitter, and Particle its id there. Finish has neither.
	Emitter  string
	Particle uint64
	// Time is by the instance's clock, and may lie within a step.
	Time float64
	// In a Collision, Velocity is that after the bounce and Normal points out of the surface.
	Position, Velocity, Normal engine.Vec3
}

// Listen asks for every event of some kinds, beside Finish and those that the artist named.
func (in *Instance) Listen(kinds EventKind) {
	if kinds&^Finish != 0 {
		in.takeBack()
	}
	in.playing.Listen(engine.EventKind(kinds))
}

// Events yields what happened in the last Advance. Prewarm and seeking are silent.
func (in *Instance) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) { in.eachEvent(yield) }
}

func (in *Instance) eachEvent(yield func(Event) bool) (more bool) {
	for _, e := range in.playing.Events() {
		if !yield(Event{EventKind(e.Kind), e.Name, e.Emitter, e.ID, e.Time, e.Position, e.Velocity, e.Normal}) {
			return false
		}
	}
	return true
}
