package viewport

import (
	"time"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
)

const (
	hitStopLength = 200 * time.Millisecond
	// hitStopDelay is how many steps after a trigger its burst has grown enough to see.
	hitStopDelay = 2
)

// A hitStop freezes play for a moment at each recorded trigger.
type hitStop struct {
	on bool
	// playedTo is the step that play had reached, if playing is set.
	playedTo int64
	playing  bool
}

// passed notes the playhead's step. If play has crossed a trigger's stop since the last call, it gives that
// step.
func (h *hitStop) passed(events []inputreplay.Event, step int64, playing bool) (stop int64, ok bool) {
	from, played := h.playedTo, h.playing && playing
	h.playedTo, h.playing = step, playing
	for _, event := range events {
		if stop := event.Step + hitStopDelay; h.on && played && event.Kind == inputreplay.Trigger && from < stop && stop <= step {
			return stop, true
		}
	}
	return 0, false
}
