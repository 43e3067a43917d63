package livepreview

import (
	"fmt"
	"time"

	"github.com/fxeditor/fxeditor/internal/playback"
)

// statisticsInterval is how often figures change during play: slowly enough to read.
const statisticsInterval = 250 * time.Millisecond

// Statistics says what the picture on show costs.
type Statistics struct {
	Particles, Draws int
	Losses
	// StepTime is the mean time to simulate a step, or 0 if none has been timed.
	StepTime time.Duration
	// Emitters holds each emitter's share of the figures above, by its name.
	Emitters map[string]EmitterStatistics
	// FrameRate is in pictures a second, and is 0 while paused.
	FrameRate float64
	// Coarseness is how many pixels each way share a colour. It is 1 at full resolution.
	Coarseness int
}

// EmitterStatistics is one emitter's share of the Statistics.
type EmitterStatistics struct {
	Particles, Draws int
	Losses
	// StepTime is in whole microseconds, so that the shares add up as they are shown.
	StepTime time.Duration
}

// Losses are what full emitters have lost up to the playhead: births that were Dropped, and particles that
// were Replaced before their time.
type Losses struct{ Dropped, Replaced uint64 }

// lossesOf gives none for a row that is no emitter, or for -1.
func lossesOf(in *playback.Instance, row int) Losses {
	if row < 0 || !in.Effect().Emitters[row].IsEmitter() {
		return Losses{}
	}
	stats := in.Stats(row)
	return Losses{stats.Dropped, stats.Replaced}
}

// FormatStepTime formats a step time, so that every panel shows it the same way.
func FormatStepTime(took time.Duration) string { return fmt.Sprintf("%.3f ms", took.Seconds()*1000) }

// Statistics gives the latest figures.
func (p *Preview) Statistics() Statistics { return p.sampler.latest }

// A statsSampler averages results into Statistics.
type statsSampler struct {
	latest   Statistics
	since    time.Time
	pictures int
	steps    int64
	// took is by the emitter's name, which, unlike its index, survives reordering.
	took map[string]time.Duration
}

// A stepTiming is the time that some steps took to simulate.
type stepTiming struct {
	steps int64
	took  []time.Duration // by emitter
}

func (s *statsSampler) restart(now time.Time) { *s = statsSampler{latest: s.latest, since: now} }

// record reports whether there is a new reading. While paused, every result gives one.
func (s *statsSampler) record(r result, playing bool, now time.Time) bool {
	s.pictures++
	s.steps += r.timing.steps
	if s.took == nil {
		s.took = map[string]time.Duration{}
	}
	for i, took := range r.timing.took {
		s.took[r.snapshot.effect.Emitters[i].Name] += took
	}
	elapsed := now.Sub(s.since)
	if playing && elapsed < statisticsInterval {
		return false
	}
	reading := Statistics{Coarseness: r.coarseness, Emitters: make(map[string]EmitterStatistics, len(r.counts))}
	for i, count := range r.counts {
		name := r.snapshot.effect.Emitters[i].Name
		share := EmitterStatistics{Particles: count, StepTime: s.latest.Emitters[name].StepTime}
		if i < len(r.draws) {
			share.Draws = r.draws[i]
		}
		if i < len(r.losses) {
			share.Losses = r.losses[i]
		}
		if s.steps > 0 {
			share.StepTime = (s.took[name] / time.Duration(s.steps)).Round(time.Microsecond)
		}
		reading.Emitters[name] = share
		reading.Particles += share.Particles
		reading.Dropped += share.Dropped
		reading.Replaced += share.Replaced
		reading.Draws += share.Draws
		reading.StepTime += share.StepTime
	}
	if playing {
		reading.FrameRate = float64(s.pictures) / elapsed.Seconds()
	}
	s.latest = reading
	s.restart(now)
	return true
}
