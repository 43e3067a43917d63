package viewport

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// progressAt gives the share of its duration that an effect has reached at a time of the playhead.
func progressAt(fx *effect.Effect, time float64) float64 {
	return min(withinLap(fx.Timing(-1), time)/fx.Duration, 1)
}

// progressOf is progressAt for a row, which groups may delay, speed up or start again. In one that waits for a
// trigger, time counts from the last firing. It is given the recorded input, and the length of a step.
func progressOf(fx *effect.Effect, index int, time float64, events []inputreplay.Event, step float64) float64 {
	if fx.Emitters[index].Group == "" {
		return progressAt(fx, time)
	}
	schedule := fx.Roles(fx.Graph())[index].Schedule
	if schedule.Carrier >= 0 {
		since := 0.0
		for _, event := range events {
			if at := float64(event.Step) * step; event.Kind == inputreplay.Trigger && event.Name == fx.Emitters[schedule.Carrier].Trigger && at <= time {
				since = time - at
			}
		}
		time = since
	}
	time *= schedule.Pace
	for _, stage := range schedule.Outer {
		if stage.Start > 0 || !schedule.Timing.Loop { // A loop that is never shut runs on across the laps round it.
			time = max(withinLap(stage.Timing, time)-stage.Start, 0)
		}
	}
	return min(max(withinLap(schedule.Timing, time)-schedule.Delay, 0)/schedule.Timing.Duration, 1)
}

func withinLap(timing effect.Timing, time float64) float64 {
	switch hold := timing.Hold; {
	case hold != nil && time >= hold.End:
		return hold.Start + math.Mod(time-hold.Start, hold.End-hold.Start)
	case timing.Loop:
		return math.Mod(time+1e-9, timing.Duration)
	}
	return time
}

// pose gives an emitter the position, orientation and scale that its curves have at a share of the
// duration, midway where they are between two. It reports whether there are any.
func pose(e *effect.Emitter, progress float64) (animated bool) {
	type key struct {
		number *effect.Number
		curve  curves.Curve
		scales bool
	}
	move := e.PositionOverTime
	turn := e.OrientationOverTime
	scale := e.ScaleOverTime
	for _, k := range []key{
		{&e.Position.X, move.X, false}, {&e.Position.Y, move.Y, false}, {&e.Position.Z, move.Z, false},
		{&e.Orientation.X, turn.X, false}, {&e.Orientation.Y, turn.Y, false}, {&e.Orientation.Z, turn.Z, false},
		{&e.Scale.X, scale.X, true}, {&e.Scale.Y, scale.Y, true}, {&e.Scale.Z, scale.Z, true},
	} {
		if k.curve.IsZero() {
			continue
		}
		animated = true
		if n, value := k.number, k.curve.MixAt(progress, 0.5); k.scales {
			n.Min, n.Max = n.Min*value, n.Max*value
		} else {
			n.Min, n.Max = n.Min+value, n.Max+value
		}
	}
	return animated
}
