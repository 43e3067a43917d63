package viewport

import (
	"math"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
)

const (
	hitStopLength = 200 * time.Millisecond
	// hitStopDelay is how many steps after a trigger its burst has grown enough to see.
	hitStopDelay = 2
)

// A hitStop freezes play for a moment at each trigger of the take.
type hitStop struct {
	on bool
	// playedTo is the step that play had reached, if playing is set.
	playedTo int64
	playing  bool
}

// passed notes where the playhead is, and gives the first stop that it has played up to since the last call.
func (h *hitStop) passed(cues []inputreplay.Event, step int64, playing bool) (stop int64, ok bool) {
	from, played := h.playedTo, h.playing && playing
	h.playedTo, h.playing = step, playing
	for _, cue := range cues {
		if stop := cue.Step + hitStopDelay; h.on && played && cue.Kind == inputreplay.Trigger && from < stop && stop <= step {
			return stop, true
		}
	}
	return 0, false
}

func (p *Panel) toggleHitStop() {
	p.hitStop.on = !p.hitStop.on
	p.tried()
}

func (p *Panel) stopAtHits() {
	stop, ok := p.hitStop.passed(p.workspace.Recording().Events(), p.stage.Step(), p.stage.Playing())
	if !ok {
		return
	}
	// A simulated game shows the trigger only from its next frame.
	at := float64(stop) * p.stage.Span().Step
	if rate := float64(p.stage.GameTiming().Rate); rate > 0 {
		at = math.Ceil(at*rate) / rate
	}
	p.stage.ScrubFreely(at)
	frozen := p.stage.Time()
	time.AfterFunc(hitStopLength, func() {
		fynecompat.Do(func() {
			if p.stage.Time() == frozen { // or the artist has taken the playhead
				p.stage.Play()
			}
		})
	})
}
