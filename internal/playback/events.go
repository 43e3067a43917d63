package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// Finish is the kind of the event that tells of an instance finishing. It equals player's.
const Finish engine.EventKind = 1 << 7

// An Event is something that a game is told of.
type Event struct {
	engine.Event
	// Name is the artist's for it, or "" if it was only listened for.
	Name string
	// Emitter is its name, or "" for Finish.
	Emitter string
}

// Events gives what happened in the last Advance, step by step. They are valid until the next.
func (in *Instance) Events() []Event { return in.events }

// Over reports whether the instance has finished, and has had its Finish event.
func (in *Instance) Over() bool { return in.finishReported && in.Finished() }

// Listen asks for every event of some kinds, beside those that the artist named.
func (in *Instance) Listen(kinds engine.EventKind) {
	kinds &= engine.EventBirth | engine.EventDeath | engine.EventCollision
	if kinds != in.listening {
		in.listening = kinds
		in.previewed = false
		in.configure()
	}
}

// AppendStepEvents adds the particles' events of the step that a seek ended on, which Events leaves out.
// At step 0 they are the births at time 0.
func (in *Instance) AppendStepEvents(events []Event) []Event {
	if in.Step() == 0 {
		return append(events, in.startEvents()...)
	}
	return in.emitters.appendEvents(events, in.listening)
}

func (list emitterList) appendEvents(events []Event, listening engine.EventKind) []Event {
	for i := range list {
		e := &list[i]
		if len(e.sim.Events()) == 0 || listening == 0 && len(e.Events) == 0 || e.Carries {
			continue
		}
		for _, event := range e.sim.Events() {
			events = e.appendEvent(events, event, listening)
		}
	}
	return events
}

func (in *Instance) gatherEvents(now float64) {
	in.events = in.emitters.appendEvents(in.events, in.listening)
	finished := in.Finished()
	if finished && !in.finishReported {
		in.events = append(in.events, Event{Event: engine.Event{Kind: Finish, Time: now, Position: in.transform.Position}})
	}
	in.finishReported = finished
}

// appendEvent adds an event under each name that the artist gave it, or once if it is only listened for.
func (e *playingEmitter) appendEvent(events []Event, event engine.Event, listening engine.EventKind) []Event {
	event = InWorld(e.sim, event)
	event.Time /= e.Pace
	event.Velocity = event.Velocity.Scale(float32(e.Pace))
	before := len(events)
	for _, named := range e.Events {
		if eventKinds[named.Event] == event.Kind {
			events = append(events, Event{event, named.Name, e.Name})
		}
	}
	if len(events) == before && event.Kind&listening != 0 {
		events = append(events, Event{event, "", e.Name})
	}
	return events[:min(len(events), limits.EventsPerAdvance)]
}

// startEvents gives the births at time 0, which the first Advance reports.
func (in *Instance) startEvents() []Event {
	if in.extra == nil {
		return nil
	}
	return in.extra.startEvents
}

func (in *Instance) setStartEvents(events []Event) {
	if len(events) > 0 || in.extra != nil {
		in.extras().startEvents = events
	}
}

// appendStartEvents adds the births of the bursts at time 0. The rest of a prewarm is silent.
func (list emitterList) appendStartEvents(events []Event, listening engine.EventKind, stepLength float64) []Event {
	rounding := StepTolerance * stepLength
	for i := range list {
		e := &list[i]
		if !e.bornAtStart || e.Carries {
			continue
		}
		for _, event := range e.sim.Events() {
			if event.Kind == engine.EventBirth && event.Time > -rounding {
				events = e.appendEvent(events, event, listening)
			}
		}
	}
	return events
}
