package playback

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Span gives the length of one loop, or else a time by which the effect has finished. Particles
// that never die count as living to the end of the duration. Triggers and the hold are not waited for.
func (p *Program) Span() float64 {
	fx := p.effect
	if fx.Loop {
		return fx.Duration
	}
	span := p.LastDeath(func(e *effect.Emitter) (float64, bool) { return LastBirth(e, fx.Duration) })
	if span == 0 || fx.Hold != nil {
		return max(span, fx.Duration)
	}
	return span
}

// LastDeath gives a time by which every particle has died, from each emitter's own last birth.
func (p *Program) LastDeath(lastBirth func(*effect.Emitter) (float64, bool)) (span float64) {
	const never = -1.0
	lastBirths := slices.Repeat([]float64{never}, len(p.emitters))
	lastDeaths := slices.Repeat([]float64{never}, len(p.emitters))
	for _, i := range p.graph.Order() {
		e := &p.emitters[i]
		if last, ok := lastBirth(e.Emitter); ok && !e.fixed.PerParent {
			lastBirths[i] = p.wholeSteps(last)
		}
		for _, l := range e.parents {
			lastBirths[i] = max(lastBirths[i], lastBirths[l.Parent])
			if l.kind != engine.EventBirth {
				lastBirths[i] = max(lastBirths[i], lastDeaths[l.Parent])
			}
		}
		switch life := p.effect.Most(e.Lifetime); {
		case lastBirths[i] == never:
		case math.IsInf(life, 1):
			lastDeaths[i] = max(lastBirths[i], p.effect.Duration)
		default:
			lastDeaths[i] = lastBirths[i] + max(p.wholeSteps(life), p.StepLength())
		}
		span = max(span, lastDeaths[i])
	}
	return span
}

func (p *Program) wholeSteps(time float64) float64 {
	return float64(float64(p.StepsToReach(time)) * p.StepLength())
}

// LastBirth gives the time of the last birth that an emitter schedules without a trigger, if it has any.
func LastBirth(e *effect.Emitter, duration float64) (time float64, ok bool) {
	end := duration
	if e.Length > 0 {
		end = min(end, e.Start+e.Length)
	}
	if !e.Enabled || e.Start >= end {
		return 0, false
	}
	if e.Rate != (effect.Number{}) || e.RatePerUnit != (effect.Number{}) || e.MinAlive > 0 {
		return end, true
	}
	for _, burst := range e.Bursts {
		first := e.Start + burst.Time
		if first >= end || burst.Count == (effect.Number{}) || burst.Trigger != "" {
			continue
		}
		repeats := 0.0
		if burst.Interval > 0 {
			repeats = max(min(burst.Cycles, math.Ceil((end-first)/burst.Interval-StepTolerance))-1, 0)
		}
		time = max(time, first+float64(repeats*burst.Interval))
		ok = true
	}
	return time, ok
}
