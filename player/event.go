package player

import (
	"iter"

	"github.com/fxeditor/fxeditor/engine"
)

// An EventKind is a kind of thing that a game is told of. Kinds combine with |.
type EventKind uint8

// The kinds of event. EventFinish comes once, when the instance has finished.
const (
	EventBirth     = EventKind(engine.EventBirth)
	EventDeath     = EventKind(engine.EventDeath)
	EventCollision = EventKind(engine.EventCollision)
	EventFinish    = EventKind(1 << 7)
)

// String gives the kinds' names, as "birth" or "death|finish", or "none".
func (k EventKind) String() string {
	switch rest := engine.EventKind(k &^ EventFinish); {
	case k&EventFinish == 0:
		return rest.String()
	case rest == 0:
		return "finish"
	default:
		return rest.String() + "|finish"
	}
}

// An Event is something that happened in an instance, in world space.
type Event struct {
	Kind EventKind
	// Name is the artist's for it, or "" if it was only listened for.
	Name string
	// Emitter is the name of the particle's emitter, and ID the particle's id there. EventFinish has neither.
	Emitter string
	ID      uint64
	// Time is by the instance's clock, and may lie within a step.
	Time float64
	// In a collision, Velocity is that after the bounce and Normal points out of the surface.
	Position, Velocity, Normal engine.Vec3
}

// Listen asks for every event of some kinds, beside EventFinish and those that the artist named.
// Each call replaces the kinds of the last, so combine them with |. Listen(0) turns it off.
func (in *Instance) Listen(kinds EventKind) {
	if kinds&^EventFinish != 0 {
		in.moveToCPU()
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
