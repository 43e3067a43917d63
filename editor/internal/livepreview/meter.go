package livepreview

import (
	"fmt"
	"time"
)

// readingInterval is how often figures change during play: slowly enough to read.
const readingInterval = 250 * time.Millisecond

// Statistics says what the picture on show costs.
type Statistics struct {
	Particles, Draws int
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
	// StepTime is in whole microseconds, so that the shares add up as they are shown.
	StepTime time.Duration
}

// FormatStepTime words a step time, alike wherever it is shown.
func FormatStepTime(took time.Duration) string { return fmt.Sprintf("%.3f ms", took.Seconds()*1000) }

// Statistics gives the latest figures.
func (s *Preview) Statistics() Statistics { return s.meter.reading }

// A meter averages results into Statistics.
type meter struct {
	reading  Statistics
	since    time.Time
	pictures int
	steps    int64
	// took is by the emitter's name, which unlike its index outlasts a change of order.
	took map[string]time.Duration
}

// An effort is the time that some steps took to simulate.
type effort struct {
	steps int64
	took  []time.Duration // by emitter
}

func (m *meter) restart(now time.Time) { *m = meter{reading: m.reading, since: now} }

// record reports whether there is a new reading. While paused, every result gives one.
func (m *meter) record(r result, playing bool, now time.Time) bool {
	m.pictures++
	m.steps += r.effort.steps
	if m.took == nil {
		m.took = map[string]time.Duration{}
	}
	for i, took := range r.effort.took {
		m.took[r.script.effect.Emitters[i].Name] += took
	}
	elapsed := now.Sub(m.since)
	if playing && elapsed < readingInterval {
		return false
	}
	reading := Statistics{Coarseness: r.coarseness, Emitters: make(map[string]EmitterStatistics, len(r.counts))}
	for i, count := range r.counts {
		name := r.script.effect.Emitters[i].Name
		share := EmitterStatistics{Particles: count, StepTime: m.reading.Emitters[name].StepTime}
		if i < len(r.draws) {
			share.Draws = r.draws[i]
		}
		if m.steps > 0 {
			share.StepTime = (m.took[name] / time.Duration(m.steps)).Round(time.Microsecond)
		}
		reading.Emitters[name] = share
		reading.Particles += share.Particles
		reading.Draws += share.Draws
		reading.StepTime += share.StepTime
	}
	if playing {
		reading.FrameRate = float64(m.pictures) / elapsed.Seconds()
	}
	m.reading = reading
	m.restart(now)
	return true
}
