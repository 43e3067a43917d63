package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/effect"
)

// Span gives the length of one loop, or else a time by which the effect has finished. Particles
// that never die count as living to the end of the duration.
func (p *Program) Span() float64 {
	fx := p.effect
	if fx.Loop {
		return fx.Duration
	}
	span := 0.0
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		last, ok := lastBirth(e, fx.Duration)
		if !ok {
			continue
		}
		if life := max(e.Lifetime.Min, e.Lifetime.Max); math.IsInf(life, 1) {
			span = max(span, fx.Duration)
		} else {
			span = max(span, p.wholeSteps(max(last, p.StepLength()))+p.wholeSteps(life))
		}
	}
	if span == 0 {
		return fx.Duration
	}
	return span
}

func (p *Program) wholeSteps(time float64) float64 {
	return float64(float64(p.stepsToReach(time)) * p.StepLength())
}

func lastBirth(e *effect.Emitter, duration float64) (time float64, ok bool) {
	if !e.Enabled {
		return 0, false
	}
	if e.Rate != (effect.Number{}) {
		return duration, true
	}
	for _, burst := range e.Bursts {
		if burst.Time >= duration || burst.Count == (effect.Number{}) {
			continue
		}
		repeats := 0.0
		if burst.Interval > 0 {
			repeats = max(min(burst.Cycles, math.Ceil((duration-burst.Time)/burst.Interval-slack))-1, 0)
		}
		time, ok = max(time, burst.Time+float64(repeats*burst.Interval)), true
	}
	return time, ok
}
