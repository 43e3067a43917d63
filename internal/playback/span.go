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
	span := p.LastDeath(p.LastBirth)
	if span == 0 || p.Holds() {
		return max(span, fx.Duration)
	}
	return span
}

// Holds reports whether the effect, or an enabled group or link in it, waits for a release.
func (p *Program) Holds() bool { return p.holds }

// LastDeath gives a time by which every particle has died, from each row's own last birth.
func (p *Program) LastDeath(lastBirth func(row int) (float64, bool)) (span float64) {
	const never = -1.0
	lastBirths := slices.Repeat([]float64{never}, len(p.emitters))
	lastDeaths := slices.Repeat([]float64{never}, len(p.emitters))
	for _, i := range p.graph.Order() {
		e := &p.emitters[i]
		if last, ok := lastBirth(i); ok && !e.fixed.PerParent {
			lastBirths[i] = p.wholeSteps(last)
		}
		// tiedUntil is when the last parent dies, if every particle dies with one.
		tiedUntil := never
		if lastBirths[i] != never {
			tiedUntil = math.Inf(1)
		}
		for _, l := range e.parents {
			last := lastBirths[l.Parent]
			switch {
			case last == never:
			case l.carried && !p.emitters[l.Parent].livesWithParent():
				within, _ := p.lastInPlaying(i)
				if last += p.wholeSteps(within); p.emitters[l.Parent].fixed.CarrierLap > 0 {
					last = max(last, p.effect.Duration)
				}
			case l.Event == effect.OnLife && !l.carried && e.IsEmitter():
				last = min(last+p.lastAgeOfBirth(i), lastDeaths[l.Parent])
			case l.kind != engine.EventBirth:
				last = max(last, lastDeaths[l.Parent])
			}
			lastBirths[i] = max(lastBirths[i], last)
			tiedUntil = max(tiedUntil, lastDeaths[l.Parent])
			if !l.diesWithParent() || !p.emitters[l.Parent].IsEmitter() {
				tiedUntil = math.Inf(1)
			}
		}
		switch life := p.Life(i); {
		case lastBirths[i] == never:
		case e.Carries:
			lastDeaths[i] = lastBirths[i]
			continue
		case tiedUntil < lastBirths[i]+life:
			lastDeaths[i] = tiedUntil
		case math.IsInf(life, 1):
			lastDeaths[i] = max(lastBirths[i], p.effect.Duration)
		default:
			lastDeaths[i] = lastBirths[i] + max(p.wholeSteps(life), p.StepLength())
		}
		span = max(span, lastDeaths[i])
	}
	return span
}

// lastAgeOfBirth gives how old a parent can be when a row that plays for its life gives a birth, in the effect's
// seconds. It may be infinite.
func (p *Program) lastAgeOfBirth(row int) float64 {
	e := &p.emitters[row]
	last, _ := lastOwnBirth(e.Emitter, math.Inf(1))
	if math.IsInf(last, 1) || slices.ContainsFunc(e.Bursts, func(b effect.Burst) bool { return b.Trigger != "" }) {
		return math.Inf(1)
	}
	return p.wholeSteps(last / e.Pace)
}

// Life gives the longest that a row's particles live, in the effect's seconds. A carrier that ends with its
// parent adds nothing to that parent's life.
func (p *Program) Life(row int) float64 {
	e := &p.emitters[row]
	if !e.IsEmitter() && (!e.fixed.Carrier || e.livesWithParent()) {
		return 0
	}
	return p.effect.Most(e.Lifetime) / e.Pace
}

func (p *Program) wholeSteps(time float64) float64 {
	return float64(float64(p.StepsToReach(time)) * p.StepLength())
}

// LastBirth gives the time of the last birth that a row schedules in one lap of the effect, without a trigger,
// a carrier or a parent, if it has any.
func (p *Program) LastBirth(row int) (time float64, ok bool) {
	if e := &p.emitters[row]; e.Carrier >= 0 || e.Carries || p.graph.PlaysPerParent(row) {
		return 0, false
	}
	return p.lastInPlaying(row)
}

// lastInPlaying is LastBirth, but counts from the start of a carrier's playing if the row has one.
func (p *Program) lastInPlaying(row int) (time float64, ok bool) {
	e := &p.emitters[row]
	time, ok = lastOwnBirth(e.Emitter, e.Timing.Duration)
	time, reached, _ := inOuterTime(&e.Schedule, time)
	return time, ok && reached
}

// inOuterTime gives the last moment, in one lap of a schedule's outermost timing, at which its own reaches a
// time. The result is in the effect's seconds. It also says whether that ever happens, and for ever.
func inOuterTime(s *effect.Schedule, time float64) (last float64, reached, loops bool) {
	loops = s.Timing.Loop
	for _, stage := range slices.Backward(s.Outer) {
		switch {
		case stage.Duration == 0:
			time += stage.Start
			continue
		case stage.Start >= stage.Duration:
			return 0, false, false
		case loops:
			time = stage.Duration
		default:
			time += stage.Start
		}
		loops = stage.Loop
	}
	return time / s.Pace, true, loops
}

// lastOwnBirth goes by the emitter's own timing.
func lastOwnBirth(e *effect.Emitter, duration float64) (time float64, ok bool) {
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
