package inputreplay

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// heldPasses is how many passes of a hold are worth watching while nothing releases it.
const heldPasses = 4

// An Outro is when a recording leaves the hold. From Start on, effect time is Delay behind the clock.
type Outro struct{ Start, Delay float64 }

// Outro gives when a recording first leaves the hold, if it does.
func (r *Recording) Outro(p *playback.Program) (outro Outro, ok bool) {
	hold := p.Effect().Hold
	first := slices.IndexFunc(r.events, func(c Event) bool { return c.Kind == Release })
	if hold == nil || first < 0 {
		return outro, false
	}
	outro.Start = max(timeOf(p, r.events[first]), hold.Start)
	if pass := hold.End - hold.Start; !hold.Skip {
		outro.Start = hold.End + float64(math.Floor((outro.Start-hold.Start)/pass+playback.StepTolerance)*pass)
	}
	outro.Delay = outro.Start - hold.End
	return outro, true
}

func timeOf(p *playback.Program, event Event) float64 {
	return float64(float64(event.Step) * p.StepLength())
}

// Span is [playback.Program.Span] for a recording: it waits for triggered bursts, and for the outro of a hold that is
// released. One that is not gets a few passes.
func (r *Recording) Span(p *playback.Program) float64 {
	fx := p.Effect()
	span := p.Span()
	if outro, ok := r.Outro(p); ok {
		span = max(fx.Duration+outro.Delay, p.LastDeath(func(row int) (float64, bool) {
			last, ok := p.LastBirth(row)
			if last >= fx.Hold.Start {
				last = max(last+outro.Delay, outro.Start)
			}
			return last, ok
		}))
	} else if hold := fx.Holding(); hold != nil {
		held := hold.Start + float64(heldPasses*(hold.End-hold.Start))
		if first := slices.IndexFunc(r.events, func(c Event) bool { return c.Kind == Release }); first >= 0 {
			// The hold is a group's, which plays out its pass and then the rest.
			held = timeOf(p, r.events[first]) + p.LastDeath(p.LastBirth)
		}
		span = max(span, held)
	}
	if len(r.events) > 0 {
		span = max(span, timeOf(p, r.events[len(r.events)-1])+p.StepLength())
	}
	return max(span, p.LastDeath(func(row int) (float64, bool) { return r.lastTriggeredBirth(p, p.Role(row)) }))
}

// lastTriggeredBirth counts a burst that never ends as lasting for the effect's duration.
func (r *Recording) lastTriggeredBirth(p *playback.Program, e *effect.Role) (time float64, ok bool) {
	for _, event := range r.events {
		if ok && event.Kind == Release && e.Carries && e.Inner.Timing.Hold != nil {
			time = max(time, timeOf(p, event)) // A group that held has at most its whole length still to play.
		}
		for _, burst := range e.Bursts {
			if !e.Enabled || event.Kind != Trigger || burst.Trigger == "" || burst.Trigger != event.Name {
				continue
			}
			repeats := p.Effect().Duration
			if !math.IsInf(burst.Cycles, 1) {
				repeats = float64(max(burst.Cycles-1, 0) * burst.Interval)
			}
			time = max(time, timeOf(p, event)+max((burst.Time+repeats)/e.Pace, p.StepLength()))
			ok = true
		}
	}
	return time, ok
}
