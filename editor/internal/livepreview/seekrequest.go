package livepreview

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// longestSpread is how long, at most, particles born together are given to spread out.
const longestSpread = 0.3

// A seekRequest is a request to see an emitter, which waits for the survey of its snapshot.
type seekRequest struct {
	snapshot snapshot
	emitter  int
	time     float64
}

// followSeekRequests moves a paused playhead to where an emitter can be seen. A request lapses if
// the user edits, plays or scrubs before the survey is made.
func (p *Preview) followSeekRequests() {
	var wanted seekRequest
	honour := func() {
		if p.survey.snapshot != wanted.snapshot {
			return
		}
		asked := wanted
		wanted = seekRequest{}
		if asked.snapshot != p.snapshot || asked.time != p.Time() || p.Playing() {
			return
		}
		if best, better := p.survey.summedWithin(p.workspace.Effect(), asked.emitter).betterMoment(asked.emitter, asked.time); better {
			// Not clamped: the span may be about to grow for this emitter.
			p.changeTransport(func(t *transport) { t.time = math.Round(best/t.span.Step) * t.span.Step })
		}
	}
	p.Subscribe(Surveyed, honour)
	p.workspace.Subscribe(workspace.SeekRequested, func() {
		if !p.Playing() {
			wanted = seekRequest{p.snapshot, p.workspace.Selected(), p.Time()}
			honour()
		}
	})
}

// summedWithin gives the survey with a group's or link's members counted as its own.
func (s Survey) summedWithin(fx *effect.Effect, row int) Survey {
	if row < 0 || len(s.Counts) != len(fx.Emitters) {
		return s
	}
	sums := make([]int, len(s.Counts[row]))
	for _, member := range s.Counts[row:fx.End(row)] {
		for i, count := range member {
			sums[i] += count
		}
	}
	s.Counts = slices.Clone(s.Counts)
	s.Counts[row] = sums
	return s
}

// betterMoment returns a time just after an emitter first nears its peak count, if it has few particles now.
func (s Survey) betterMoment(emitter int, now float64) (time float64, better bool) {
	if emitter < 0 || emitter >= len(s.Counts) {
		return 0, false
	}
	counts := s.Counts[emitter]
	peak := slices.Max(counts)
	sample := int(math.Round(now / s.Interval))
	// At the very start, even a full burst is a single point.
	if peak == 0 || sample > 0 && sample < len(counts) && 4*counts[sample] >= peak {
		return 0, false
	}
	full := slices.IndexFunc(counts, func(count int) bool { return 10*count >= 9*peak })
	last := full
	for last+1 < len(counts) && 2*counts[last+1] >= peak {
		last++
	}
	return float64(full)*s.Interval + min(float64(last-full)*s.Interval/3, longestSpread), true
}
