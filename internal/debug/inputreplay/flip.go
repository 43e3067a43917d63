package inputreplay

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/playback"
)

// WithFlip gives the recording with the effect flipped, or not, from a step on, which may be [playback.FromStart].
func (r *Recording) WithFlip(step int64, flipped bool) *Recording {
	next := r.Without(Flip, "", step)
	if next.FlippedAt(step) == flipped {
		return next
	}
	return next.With(Event{Step: step, Kind: Flip, Value: playback.FlipInput(flipped).Value})
}

// FlippedAt reports whether the effect is flipped once the events of a step have come.
func (r *Recording) FlippedAt(step int64) bool {
	for _, event := range slices.Backward(r.events[:r.before(step+1)]) {
		if event.Kind == Flip {
			return event.Value.Number != 0
		}
	}
	return false
}
