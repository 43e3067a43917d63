package inputreplay

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// LastStepSharedWith gives the last step at which two recordings show the same.
func (r *Recording) LastStepSharedWith(source playback.InputSource) int64 {
	other, ok := source.(*Recording)
	if !ok || r.route != other.route {
		return playback.FromStart
	}
	last := int64(math.MaxInt64)
	same := 0
	for same < min(len(r.events), len(other.events)) && r.events[same] == other.events[same] {
		same++
	}
	for _, rest := range [][]Event{r.events[same:], other.events[same:]} {
		if len(rest) > 0 {
			last = min(last, rest[0].Step)
		}
	}
	for step := int64(0); step <= last && step < int64(max(len(r.path), len(other.path))); step++ {
		if r.TransformAt(step) != other.TransformAt(step) {
			return step - 1
		}
	}
	return last
}

// SetParametersBefore sets every parameter that is set before a step is left, the flip and the quality.
func (r *Recording) SetParametersBefore(in *playback.Instance, step int64) {
	in.SetFlip(r.FlippedAt(step - 1))
	for _, event := range r.events[:r.before(step)] {
		if event.Kind == SetParameter || event.Kind == SetQuality {
			event.Apply(in)
		}
	}
}

// ApplyStep gives the inputs that come between a step and the next, and moves the instance.
func (r *Recording) ApplyStep(in *playback.Instance, step int64) {
	r.applyEvents(in, step, step+1)
	r.move(in, r.TransformAt(step+1))
}

// applyEvents gives the events from one step up to, but not including, another.
func (r *Recording) applyEvents(in *playback.Instance, from, to int64) {
	for _, event := range r.events[r.before(from):r.before(to)] {
		event.Apply(in)
	}
}

// move takes an instance to a transform, by teleporting if the route does.
func (r *Recording) move(in *playback.Instance, to engine.Transform) {
	if r.teleports() && to != in.Transform() {
		in.Teleport(to)
	}
	in.Move(to)
}

// Apply gives the input to an instance.
func (e Event) Apply(in *playback.Instance) {
	switch e.Kind {
	case Trigger:
		in.Trigger(e.Name)
	case SetQuality:
		in.SetQuality(effect.Quality(e.Name).Level())
	case Release:
		in.Release()
	case Flip:
		in.SetFlip(e.Value.Number != 0)
	case SetParameter:
		// Only the one of the parameter's type has any effect.
		in.SetNumber(e.Name, e.Value.Number)
		in.SetColor(e.Name, e.Value.Color)
		in.SetPoint(e.Name, e.Value.Point)
	}
}
