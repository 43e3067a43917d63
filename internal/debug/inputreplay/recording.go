package inputreplay

import (
	"slices"
	"sort"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A Recording is a game's inputs to an effect, by step. It is a [playback.InputSource], so any moment of it
// can be sought. It is immutable, and the zero Recording does nothing.
type Recording struct {
	// events is in order of step, and then of recording.
	events []Event
	// There is a path or a route, never both.
	path  []engine.Transform
	route Route
}

// EventKind is what an Event does.
type EventKind int

// The kinds of event.
const (
	SetParameter EventKind = iota
	Trigger
	Release
	// Flip has a Value whose Number is 1 to flip the effect, and 0 to turn it back.
	Flip
	// SetQuality has the quality as its Name, and comes only from the start.
	SetQuality
)

// An Event is an input that comes after a step, and so first shows in the next.
type Event struct {
	Step int64
	Kind EventKind
	// Name is the parameter's or the trigger's. One that the effect lacks does nothing.
	Name  string
	Value playback.Value
}

// Events gives the events in order. They must not be modified.
func (r *Recording) Events() []Event { return r.events }

// Empty reports whether the recording does nothing.
func (r *Recording) Empty() bool { return len(r.events) == 0 && !r.Moves() }

// before counts the events of the steps before one.
func (r *Recording) before(step int64) int {
	return sort.Search(len(r.events), func(i int) bool { return r.events[i].Step >= step })
}

// With gives the recording with one more event. Only a parameter, a flip or the quality can be set before step 0.
func (r *Recording) With(event Event) *Recording {
	event.Step = max(event.Step, playback.FromStart)
	if event.Kind != SetParameter && event.Kind != Flip && event.Kind != SetQuality {
		event.Step = max(event.Step, 0)
	}
	return &Recording{slices.Insert(slices.Clone(r.events), r.before(event.Step+1), event), r.path, r.route}
}

// WithRelease gives the recording with a release at a step, in the place of any other that would end the same
// holds. A release is kept if one of the effect's holding triggers lies between the two.
func (r *Recording) WithRelease(fx *effect.Effect, step int64) *Recording {
	holding := fx.HoldingTriggers()
	startsHold := func(e Event) bool { return e.Kind == Trigger && slices.Contains(holding, e.Name) }
	from, to := r.before(step+1), r.before(step+1)
	for from > 0 && !startsHold(r.events[from-1]) {
		from--
	}
	for to < len(r.events) && !startsHold(r.events[to]) {
		to++
	}
	stage := slices.DeleteFunc(slices.Clone(r.events[from:to]), func(e Event) bool { return e.Kind == Release })
	others := Recording{slices.Concat(r.events[:from], stage, r.events[to:]), r.path, r.route}
	return others.With(Event{Step: step, Kind: Release})
}

// Without gives the recording less the events of a kind and name, from a step on.
func (r *Recording) Without(kind EventKind, name string, from int64) *Recording {
	return &Recording{slices.DeleteFunc(slices.Clone(r.events), func(c Event) bool {
		return c.Kind == kind && c.Name == name && c.Step >= from
	}), r.path, r.route}
}

// Along gives the recording with a transform for each step from 0. The last one lasts, and one that is
// not valid stays at the one before.
func (r *Recording) Along(path []engine.Transform) *Recording {
	next := &Recording{events: r.events, path: slices.Clone(path)}
	var last engine.Transform
	for step, at := range path {
		if at.Valid() {
			last = at
		}
		next.path[step] = last
	}
	return next
}

// TransformAt gives where the effect is at a step.
func (r *Recording) TransformAt(step int64) engine.Transform {
	if route := r.route; route.Course != Still {
		return route.At(float64(float64(max(step, 0)) * route.Step * route.Speed))
	}
	if len(r.path) == 0 {
		return engine.Transform{}
	}
	return r.path[min(max(step, 0), int64(len(r.path)-1))]
}

// ValueAt gives a parameter's value once the events of a step have come.
func (r *Recording) ValueAt(p *effect.Parameter, step int64) playback.Value {
	for _, event := range slices.Backward(r.events[:r.before(step+1)]) {
		if event.Kind == SetParameter && event.Name == p.Name {
			event.Value.Number = min(max(event.Value.Number, p.Min), p.Max)
			return event.Value
		}
	}
	return playback.DefaultValue(p)
}

// AfterEdit gives the recording for an edited effect, or the same recording if the edit does not touch it. Events
// follow a rename, and go with what was deleted. A parameter whose own value was edited loses its
// events, which would hide the edit.
func (r *Recording) AfterEdit(before, after *effect.Effect) *Recording {
	var events []Event
	for _, event := range r.events {
		kept := after.Holding() != nil
		switch event.Kind {
		case Flip, SetQuality:
			kept = true
		case Trigger:
			event.Name, kept = effect.Renamed(before.Triggers(), after.Triggers(), event.Name)
		case SetParameter:
			was := before.ParameterIndex(event.Name)
			event.Name, kept = effect.Renamed(before.ParameterNames(), after.ParameterNames(), event.Name)
			if kept && was >= 0 {
				old, now := &before.Parameters[was], &after.Parameters[after.ParameterIndex(event.Name)]
				kept = old.Type == now.Type && playback.DefaultValue(old) == playback.DefaultValue(now)
			}
		}
		if kept {
			events = append(events, event)
		}
	}
	route := r.route.withStep(after.StepLength())
	route.Flat = route.Course != Still && after.Dimensions == 2
	if slices.Equal(events, r.events) && route == r.route {
		return r
	}
	return &Recording{events, r.path, route}
}
