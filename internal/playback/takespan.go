package playback

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// heldPasses is how many passes of a hold are worth watching while nothing releases it.
const heldPasses = 4

// An Outro is when a take leaves the hold. From Start on, effect time is Delay behind the clock.
type Outro struct{ Start, Delay float64 }

// OutroOf gives when a take first leaves the hold, if it does.
func (p *Program) OutroOf(take *Take) (outro Outro, ok bool) {
	hold, first := p.effect.Hold, slices.IndexFunc(take.cues, func(c Cue) bool { return c.Kind == Release })
	if hold == nil || first < 0 {
		return outro, false
	}
	outro.Start = max(p.timeOf(take.cues[first]), hold.Start)
	if pass := hold.End - hold.Start; !hold.Skip {
		outro.Start = hold.End + float64(math.Floor((outro.Start-hold.Start)/pass+slack)*pass)
	}
	outro.Delay = outro.Start - hold.End
	return outro, true
}

func (p *Program) timeOf(cue Cue) float64 { return float64(float64(cue.Step) * p.StepLength()) }

// SpanOf is Span for a take: it waits for triggered bursts, and for the outro of a hold that is
// released. One that is not gets a few passes.
func (p *Program) SpanOf(take *Take) float64 {
	fx, span := p.effect, p.Span()
	if outro, ok := p.OutroOf(take); ok {
		span = max(fx.Duration+outro.Delay, p.lastDeath(func(e *effect.Emitter) (float64, bool) {
			last, ok := lastBirth(e, fx.Duration)
			if last >= fx.Hold.Start {
				last = max(last+outro.Delay, outro.Start)
			}
			return last, ok
		}))
	} else if fx.Hold != nil {
		span = max(span, fx.Hold.Start+float64(heldPasses*(fx.Hold.End-fx.Hold.Start)))
	}
	if len(take.cues) > 0 {
		span = max(span, p.timeOf(take.cues[len(take.cues)-1])+p.StepLength())
	}
	return max(span, p.lastDeath(func(e *effect.Emitter) (float64, bool) { return p.lastTriggeredBirth(e, take) }))
}

// lastTriggeredBirth counts a burst that never ends as lasting for the effect's duration.
func (p *Program) lastTriggeredBirth(e *effect.Emitter, take *Take) (time float64, ok bool) {
	for _, cue := range take.cues {
		for _, burst := range e.Bursts {
			if !e.Enabled || cue.Kind != Trigger || burst.Trigger == "" || burst.Trigger != cue.Name {
				continue
			}
			repeats := p.effect.Duration
			if !math.IsInf(burst.Cycles, 1) {
				repeats = float64(max(burst.Cycles-1, 0) * burst.Interval)
			}
			time, ok = max(time, p.timeOf(cue)+max(burst.Time+repeats, p.StepLength())), true
		}
	}
	return time, ok
}
