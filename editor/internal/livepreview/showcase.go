package livepreview

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

// longestUnfolding is how long, at most, particles born together are given to spread out.
const longestUnfolding = 0.3

// A showcase is a request to see an emitter, which waits for the survey of its script.
type showcase struct {
	script  script
	emitter int
	time    float64
}

// honourShowcases moves a paused playhead to where an emitter can be seen. A request lapses if
// the user edits, plays or scrubs before the survey is made.
func (s *Preview) honourShowcases() {
	var wanted showcase
	honour := func() {
		if s.survey.script != wanted.script {
			return
		}
		asked := wanted
		wanted = showcase{}
		if asked.script != s.script || asked.time != s.Time() || s.Playing() {
			return
		}
		if best, better := s.survey.betterMoment(asked.emitter, asked.time); better {
			// Not clamped: the span may be about to grow for this emitter.
			s.steer(func(t *transport) { t.time = math.Round(best/t.span.Step) * t.span.Step })
		}
	}
	s.Subscribe(Surveyed, honour)
	s.workspace.Subscribe(workspace.SeekRequested, func() {
		if !s.Playing() {
			wanted = showcase{s.script, s.workspace.Selected(), s.Time()}
			honour()
		}
	})
}

// betterMoment gives a time just after an emitter first fills out, if it shows next to nothing now.
func (s Survey) betterMoment(emitter int, now float64) (time float64, better bool) {
	if emitter < 0 || emitter >= len(s.Counts) {
		return 0, false
	}
	counts := s.Counts[emitter]
	peak, sample := slices.Max(counts), int(math.Round(now/s.Interval))
	// At the very start, even a full burst is a single point.
	if peak == 0 || sample > 0 && sample < len(counts) && 4*counts[sample] >= peak {
		return 0, false
	}
	full := slices.IndexFunc(counts, func(count int) bool { return 10*count >= 9*peak })
	last := full
	for last+1 < len(counts) && 2*counts[last+1] >= peak {
		last++
	}
	return float64(full)*s.Interval + min(float64(last-full)*s.Interval/3, longestUnfolding), true
}
