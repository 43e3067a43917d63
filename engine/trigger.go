package engine

import "math"

// A triggeredBurst is a triggered burst that has cycles still to give.
type triggeredBurst struct {
	burst int
	// since is the clock time of the trigger.
	since float64
	begun bool
}

// maxTriggered is how many triggered bursts can be under way; one more ends the oldest.
const maxTriggered = 64

// Trigger starts the bursts that wait for a name, whatever the effect time, and reports whether
// there are any. Their Time counts from now.
func (s *Simulation) Trigger(name string) (known bool) {
	for i := range s.options.Bursts {
		if name == "" || s.options.Bursts[i].Trigger != name {
			continue
		}
		known = true
		if len(s.triggered) == maxTriggered {
			s.triggered = append(s.triggered[:0], s.triggered[1:]...)
		}
		s.triggered = append(s.triggered, triggeredBurst{burst: i, since: s.Time()})
	}
	return known
}

// scheduleTriggered fires the cycles that fall due of the first count firings, and forgets those spent.
func (s *Simulation) scheduleTriggered(count int) {
	for i := 0; i < min(count, len(s.triggered)); i++ {
		f := s.triggered[i]
		s.triggered[i].begun = true
		if f.burst < len(s.options.Bursts) {
			part := span{from: s.stepStart - f.since, to: s.Time() - f.since, offset: f.since, opens: !f.begun}
			s.fire(&s.options.Bursts[f.burst], f.burst, part, math.Inf(1))
		}
	}
	kept := s.triggered[:0]
	for _, f := range s.triggered {
		if f.burst >= len(s.options.Bursts) {
			continue
		}
		rest := span{from: s.Time() - f.since, to: largest, opens: !f.begun}
		if _, cycles := s.options.Bursts[f.burst].cyclesIn(rest, math.Inf(1)); cycles > 0 {
			kept = append(kept, f)
		}
	}
	s.triggered = kept
}
