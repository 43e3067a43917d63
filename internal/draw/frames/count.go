package frames

import (
	"context"
	"image/color"
	"math"
	"slices"
)

// mostTrialFrames are drawn to find where an effect shows, before a count of frames is spread over that.
const mostTrialFrames = 240

// trialTiming gives the frames that are planned with until [planner.spreadFrames]: one for each step, within bounds.
func (s *planner) trialTiming(from, to float64) timing {
	count := max(min(s.stepReaching(to-from), mostTrialFrames), s.settings.Frames)
	return timing{from: from, length: to - from, count: count, rate: float64(count) / (to - from)}
}

// spreadFrames gives the export its count of frames: over its whole time if the first and last then show something, and else
// over the part that does. A loop that is blank at its seam thus loses the pause, and no more.
func (s *planner) spreadFrames(ctx context.Context, options drawOptions, b blending) {
	options.Background = color.NRGBA{}
	trial, trialFade, count := s.timing, s.fadeFrames, s.settings.Frames
	lookAtFrames := func() func(k int) bool {
		draw := s.newDrawer(options, b.whole)
		return func(k int) bool {
			frame := draw(ctx, k)
			return frame != nil && slices.Max(frame.Pix) >= s.leastShown()
		}
	}
	// spread takes a start and a length in trial frames, and reports whether both ends show.
	spread := func(start int, length float64) bool {
		s.count = count
		s.lead = float64(start) / trial.rate
		s.rate = trial.rate * float64(count) / length
		s.fadeFrames = trialFade * float64(count) / length
		shows := lookAtFrames()
		return shows(0) && shows(count-1)
	}
	if spread(0, float64(trial.count)) {
		return
	}
	s.timing, s.fadeFrames = trial, trialFade
	first, last, found := showingRange(trial.count, lookAtFrames())
	switch length := float64(last + 1 - first); {
	case !found:
		spread(0, float64(trial.count))
	case count == 1:
		if !spread((first+last)/2, length) {
			spread(first, length)
		}
	case !spread(first, length):
		// The last frame fell in a gap, so it goes on the last moment that shows.
		spread(first, math.Max(length-1, 0.001)*float64(count)/float64(count-1))
	}
}

// showingRange gives the first and last of some frames that show.
func showingRange(count int, shows func(k int) bool) (first, last int, found bool) {
	for first < count && !shows(first) {
		first++
	}
	// Each step back plays the effect again from its start, so the end is searched in blocks.
	const block = 16
	for end := count; end > first && !found; end -= block {
		for k := max(end-block, first); k < end; k++ {
			if shows(k) {
				last, found = k, true
			}
		}
	}
	return first, last, found
}
