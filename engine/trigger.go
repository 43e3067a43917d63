package engine

import "math"

// A firing is a triggered burst that has cycles still to give.
type firing struct {
	burst int
	// since is the clock time of the trigger.
	since float64
	begun bool
}

// maxFirings is how many triggered bursts can be under way; one more ends the oldest.
const maxFirings = 64

// Trigger starts the bursts that wait for a name, whatever the effect time, and reports whether
// there are any. Their Time counts from now.
func (s *Simulation) Trigger(name string) (known bool) {
	for i := range s.options.Bursts {
		if name == "" || s.options.Bursts[i].Trigger != name {
			continue
		}
		known = true
		if len(s.firings) == maxFirings {
			s.firings = append(s.firings[:0], s.firings[1:]...)
		}
		s.firings = append(s.firings, firing{burst: i, since: s.Time()})
	}
	return known
}

// scheduleTriggered fires the cycles that fall due of the first count firings, and forgets those spent.
func (s *Simulation) scheduleTriggered(count int) {
	for i := 0; i < min(count, len(s.firings)); i++ {
		f := s.firings[i]
		s.firings[i].begun = true
		if f.burst < len(s.options.Bursts) {
			part := span{from: s.stepStart - f.since, to: s.Time() - f.since, offset: f.since, opens: !f.begun}
			s.fire(&s.options.Bursts[f.burst], f.burst, part, math.Inf(1))
		}
	}
	kept := s.firings[:0]
	for _, f := range s.firings {
		if f.burst >= len(s.options.Bursts) {
			continue
		}
		rest := span{from: s.Time() - f.since, to: largest, opens: !f.begun}
		if _, cycles := s.options.Bursts[f.burst].cyclesIn(rest, math.Inf(1)); cycles > 0 {
			kept = append(kept, f)
		}
	}
	s.firings = kept
}
