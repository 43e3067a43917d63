package stage

import "time"

// readingInterval is how often figures change during play: slowly enough to read.
const readingInterval = 250 * time.Millisecond

// Statistics says what the picture on show costs.
type Statistics struct {
	Particles, Draws int
	// StepTime is the mean time to simulate a step, or 0 if none has been timed.
	StepTime time.Duration
	// FrameRate is in pictures a second, and is 0 while paused.
	FrameRate float64
	// Coarseness is how many pixels each way share a colour. It is 1 at full resolution.
	Coarseness int
}

// Statistics gives the latest figures.
func (s *Stage) Statistics() Statistics { return s.meter.reading }

// A meter averages results into Statistics.
type meter struct {
	reading  Statistics
	since    time.Time
	pictures int
	effort   effort
}

// An effort is the time that some steps took to simulate.
type effort struct {
	steps int64
	took  time.Duration
}

func (m *meter) restart(now time.Time) { *m = meter{reading: m.reading, since: now} }

// record reports whether there is a new reading. While paused, every result gives one.
func (m *meter) record(r result, playing bool, now time.Time) bool {
	m.pictures++
	m.effort.steps += r.effort.steps
	m.effort.took += r.effort.took
	elapsed := now.Sub(m.since)
	if playing && elapsed < readingInterval {
		return false
	}
	m.reading = Statistics{Draws: r.draws, Coarseness: r.coarseness, StepTime: m.reading.StepTime}
	for _, count := range r.counts {
		m.reading.Particles += count
	}
	if m.effort.steps > 0 {
		m.reading.StepTime = m.effort.took / time.Duration(m.effort.steps)
	}
	if playing {
		m.reading.FrameRate = float64(m.pictures) / elapsed.Seconds()
	}
	m.restart(now)
	return true
}
