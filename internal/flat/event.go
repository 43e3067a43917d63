package flat

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
)

// An Event is a [player.WorldEvent] in 72 bytes, with no padding.
type Event struct {
	// Member is the handle that the world gave, or 0 for an instance's event.
	Member Handle
	ID     uint64
	Time   float64
	// Kind is a player.EventKind.
	Kind uint32
	// Name and Emitter are indices of ListEvents and ListEmitters, or -1.
	Name, Emitter              int32
	Position, Velocity, Normal engine.Vec3
}

func (e *effect) flatten(from player.Event, member Handle) Event {
	return Event{
		Member: member, ID: from.ID, Time: from.Time, Kind: uint32(from.Kind),
		Name:     int32(slices.Index(e.names[ListEvents], from.Name)),
		Emitter:  int32(slices.Index(e.names[ListEmitters], from.Emitter)),
		Position: from.Position, Velocity: from.Velocity, Normal: from.Normal,
	}
}

func (in *instance) appendEvents(events []Event) []Event {
	for e := range in.Events() {
		events = append(events, in.effect.flatten(e, 0))
	}
	return events
}

func (w *world) appendEvents(events []Event) []Event {
	for e := range w.Events() {
		m := w.members[e.Handle]
		events = append(events, m.effect.flatten(e.Event, m.id))
	}
	return events
}
