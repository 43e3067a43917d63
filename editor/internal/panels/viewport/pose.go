package viewport

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// progressAt gives the share of its duration that an effect has reached at a time of the playhead.
func progressAt(fx *effect.Effect, time float64) float64 {
	switch hold := fx.Hold; {
	case hold != nil && time >= hold.End:
		time = hold.Start + math.Mod(time-hold.Start, hold.End-hold.Start)
	case fx.Loop:
		time = math.Mod(time+1e-9, fx.Duration)
	}
	return min(time/fx.Duration, 1)
}

// pose gives an emitter the position, orientation and scale that its curves have at a share of the
// duration. It reports whether there are any.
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
		if n, value := k.number, k.curve.At(progress); k.scales {
			n.Min, n.Max = n.Min*value, n.Max*value
		} else {
			n.Min, n.Max = n.Min+value, n.Max+value
		}
	}
	return animated
}
