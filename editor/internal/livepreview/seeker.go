package livepreview

import (
	"time"

	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// briefSeek is how long a seek runs before a newer one may cancel it. Most are over by then.
	briefSeek = 40 * time.Millisecond
	// longSeek is how long a seek runs before it shows progress. One cancelled sooner is part of a drag.
	longSeek = 200 * time.Millisecond
	// progressEvery limits progress reports, since each repaints the whole window.
	progressEvery = 100 * time.Millisecond
	// mostCancelled is how many seeks in a row a drag may cancel before one gives a picture.
	mostCancelled = 2
)

// Seeking gives how much of a long seek is done, from 0 to 1, if one is under way.
func (p *Preview) Seeking() (done float64, underWay bool) { return p.seekProgress, p.seekProgress > 0 }

// collectProgress receives the worker's last report.
func (p *Preview) collectProgress() {
	if done, ok := p.worker.seeker.progress.take(); ok && done != p.seekProgress {
		p.seekProgress = done
		p.publish(SeekProgressed)
	}
}

// A seekAction is what to do with a running seek, decided after each step.
type seekAction int

const (
	continueSeek seekAction = iota
	cancel
	// stopAndDraw draws the moment reached, so that a drag has something to show.
	stopAndDraw
)

// A seeker runs the worker's seeks, and checks between steps for a newer request.
type seeker struct {
	requests mailbox[request]
	progress mailbox[float64] // 0 once the seek is over
	reported func()
	// newer is the latest request that came during the seek.
	newer     *request
	cancelled int
	showing   bool
}

// seek reports whether there is a moment to draw, and what its steps cost.
func (s *seeker) seek(instance *playback.Instance, r request) (cost stepTiming, ok bool) {
	began := time.Now()
	decided := continueSeek
	nextReport := longSeek
	cost.took = make([]time.Duration, len(instance.Effect().Emitters))
	var mark time.Time // zero unless the step under way is a fair sample
	instance.OnEmitterStepped(func(emitter int) {
		if !mark.IsZero() {
			now := time.Now()
			cost.took[emitter] += now.Sub(mark)
			mark = now
		}
	})
	defer instance.OnEmitterStepped(nil)
	endStep := func() {
		if !mark.IsZero() {
			cost.steps++
		}
		mark = time.Time{}
	}
	instance.ShowWhile(r.transport.time, func(h playback.SeekProgress) bool {
		endStep()
		elapsed := time.Since(began)
		decided = s.decide(r, h, elapsed)
		if decided != continueSeek {
			return false
		}
		if elapsed > nextReport {
			s.progress.put(float64(h.Done+1) / float64(h.Total))
			s.showing = true
			nextReport = elapsed + progressEvery
			s.reported()
		}
		if h.Whole {
			mark = time.Now()
		}
		return true
	})
	endStep()
	s.cancelled++
	if decided != cancel || time.Since(began) > longSeek {
		s.cancelled = 0
	}
	if decided == continueSeek {
		s.clearProgress()
	}
	return cost, decided != cancel
}

// clearProgress hides the progress bar.
func (s *seeker) clearProgress() {
	if s.showing {
		s.progress.put(0)
		s.showing = false
	}
}

func (s *seeker) decide(r request, h playback.SeekProgress, elapsed time.Duration) seekAction {
	if r.snapshot.document.Err() != nil {
		return cancel
	}
	if len(s.requests) > 0 {
		if newer, ok := s.requests.take(); ok {
			s.newer = &newer
		}
	}
	if s.newer == nil || elapsed < briefSeek {
		return continueSeek
	}
	edited := s.newer.snapshot != r.snapshot
	switch {
	case !edited && (h.Prewarming || s.newer.transport.time == r.transport.time):
		return continueSeek // The newer one needs these very steps.
	case s.cancelled < mostCancelled:
		return cancel
	case !edited && h.Whole && elapsed > longSeek:
		return stopAndDraw
	}
	return continueSeek
}

// nextRequest gives the latest request that has come since the last seek began.
func (s *seeker) nextRequest() (r request, ok bool) {
	r, ok = s.requests.take()
	if !ok && s.newer != nil {
		r, ok = *s.newer, true
	}
	s.newer = nil
	return r, ok
}
