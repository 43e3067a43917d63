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
	for i := range s.state.emitter.Bursts {
		if name == "" || s.state.emitter.Bursts[i].Trigger != name {
			continue
		}
		known = true
		if len(s.emission.triggered) == maxTriggered {
			s.emission.triggered = append(s.emission.triggered[:0], s.emission.triggered[1:]...)
		}
		s.emission.triggered = append(s.emission.triggered, triggeredBurst{burst: i, since: s.Time()})
	}
	return known
}

// scheduleTriggered fires the cycles that fall due of the first count firings, and forgets those spent.
func (e *emission) scheduleTriggered(count int) {
	for i := 0; i < min(count, len(e.triggered)); i++ {
		f := e.triggered[i]
		e.triggered[i].begun = true
		if f.burst < len(e.state.emitter.Bursts) {
			e.fire(&e.state.emitter.Bursts[f.burst], f.burst, f.span(e.state), math.Inf(1))
		}
	}
	e.forgetSpent()
}

// span gives this step, counted from the trigger.
func (f triggeredBurst) span(in *instance) span {
	return span{from: in.stepStart - f.since, to: in.time() - f.since, offset: f.since, opens: !f.begun}
}

// advanceTriggered ends a step in which the triggered bursts have fired for each parent.
func (e *emission) advanceTriggered() {
	for i := range e.triggered {
		e.triggered[i].begun = true
	}
	e.forgetSpent()
}

func (e *emission) forgetSpent() {
	kept := e.triggered[:0]
	for _, f := range e.triggered {
		if f.burst >= len(e.state.emitter.Bursts) {
			continue
		}
		rest := span{from: e.state.time() - f.since, to: largest, opens: !f.begun}
		if _, cycles := e.state.emitter.Bursts[f.burst].cyclesIn(rest, math.Inf(1)); cycles > 0 {
			kept = append(kept, f)
		}
	}
	e.triggered = kept
}
