package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/exact"
)

// end gives the effect time at which Rate and Bursts stop.
func (o *Options) end() float64 {
	if o.Duration == 0 {
		return math.Inf(1)
	}
	return o.Duration
}

// spawnScheduled gives the births that fell due in this step: rate, then bursts in their order.
func (s *Simulation) spawnScheduled() {
	o := &s.options
	if o.NotEmitting {
		return
	}
	s.timeline.spans(o, func(part span) { s.owed += s.rateIn(part) })
	due := math.Floor(s.owed + slack)
	s.owed -= due
	s.spawn(births{count: whole(due)})
	for i := 0; i < len(o.Bursts); i++ {
		burst := &o.Bursts[i]
		s.timeline.spans(o, func(part span) {
			if _, cycles := burst.cyclesIn(part, o.end()); cycles > 0 {
				s.spawn(births{count: whole(s.births(burst, cycles))})
			}
		})
	}
}

// rateIn gives the births, whole or not, that Rate gives in a span.
func (s *Simulation) rateIn(part span) float64 {
	o := &s.options
	rate := o.Rate
	if o.MaxRate > rate {
		rate = exact.Lerp(rate, o.MaxRate, s.rateShare)
	}
	if rate == 0 {
		return 0
	}
	return float64(rate * max(min(part.to, o.end())-part.from, 0))
}

// whole converts a count, bounded alike on every CPU.
func whole(count float64) int {
	if !(count > 0) {
		return 0
	}
	return int(min(count, math.MaxInt32))
}

func (s *Simulation) birthsToCome() bool {
	o := &s.options
	if o.NotEmitting {
		return false
	}
	ahead := s.timeline.ahead(o)
	if rate := s.rateIn(ahead); rate > 0 && (o.Loop || s.owed+rate+slack >= 1) {
		return true
	}
	for i := range o.Bursts {
		burst := &o.Bursts[i]
		if _, cycles := burst.cyclesIn(ahead, o.end()); cycles > 0 && max(burst.Count, burst.MaxCount) > 0 {
			return true
		}
	}
	return false
}
