package unity

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A clock is a system's own time. Its delay and length are in its own seconds, of which pace pass in one.
type clock struct {
	delay           quantity
	length, pace    float64
	loops, prewarms bool
	// group keeps that time, if the effect's will not do.
	group *effect.Emitter
}

const (
	shortestTime = 0.001
	longestTime  = limits.Duration / 4
)

func readClock(n *serial.Node) clock {
	k := clock{
		delay:  readQuantity(n.Get("startDelay"), 0),
		length: min(max(n.Get("lengthInSec").FloatOr(5), shortestTime), longestTime),
		pace:   min(max(n.Get("simulationSpeed").FloatOr(n.Get("speed").FloatOr(1)), 0.01), 100),
		loops:  n.Get("looping").Bool(),
	}
	// Unity prewarms only a loop, and then has no delay.
	if k.prewarms = k.loops && n.Get("prewarm").Bool(); k.prewarms {
		k.delay = exactly(0)
	}
	return k
}

func (k clock) start() float64 { return min(max(k.delay.mean(), 0), longestTime) }

// period and end are in the effect's seconds.
func (k clock) period() float64 { return min(k.length/k.pace, longestTime) }
func (k clock) end() float64    { return min((k.start()+k.length)/k.pace, longestTime) }

// hasTimeCurves reports whether any value at birth changes over the system's duration.
func (m *emitter) hasTimeCurves() bool {
	e := &m.to
	sizes := m.startSizes()
	color := readShade(m.initial().Get("startColor"))
	return !e.RateOverTime.IsZero() || !e.LifetimeOverTime.IsZero() || !e.SpeedOverTime.IsZero() ||
		slices.ContainsFunc(sizes[:], quantity.varies) || color.varies() && !color.picked
}

// pulses reports whether it matters where in its duration the system is.
func (m *emitter) pulses() bool { return len(m.to.Bursts) > 0 || m.hasTimeCurves() }

// schedule gives the effect its duration, loop and prewarm, and each emitter its time within those.
func schedule(fx *effect.Effect, all []*emitter) {
	leading := slices.DeleteFunc(slices.Clone(all), func(m *emitter) bool { return m.isChild() || !m.to.Enabled })
	var start, end, period, pulse, prewarm float64
	for _, m := range leading {
		start = max(start, min(m.clock.start()/m.clock.pace, longestTime))
		end = max(end, m.clock.end())
		if m.clock.loops {
			period = max(period, m.clock.period())
		}
		if m.clock.loops && m.pulses() {
			pulse = max(pulse, m.clock.period())
		}
		if m.clock.prewarms {
			prewarm = max(prewarm, m.clock.period())
		}
	}
	fx.Loop = period > 0
	switch {
	case pulse > 0:
		fx.Duration = pulse
	case period > 0:
		fx.Duration = period
	case end > 0:
		fx.Duration = end
	}
	if fx.Loop {
		// What has not started within the first lap never would.
		fx.Duration *= math.Floor(start/fx.Duration+1e-3) + 1
	}
	prewarmAll(fx, leading, prewarm)
	for _, m := range all {
		m.keepTime(fx)
	}
}

// prewarmAll prewarms the whole effect, unless that would pass over a system that plays once.
func prewarmAll(fx *effect.Effect, leading []*emitter, prewarm float64) {
	playsOnce := slices.ContainsFunc(leading, func(m *emitter) bool { return !m.clock.loops })
	for _, m := range leading {
		switch {
		case playsOnce && m.clock.prewarms:
			m.note(draft.LeftOut, "Prewarm", "the systems that play once would be over before the effect began")
		case !playsOnce && prewarm > 0 && !m.clock.prewarms:
			m.note(draft.Approximated, "Prewarm", "the whole effect is prewarmed, as other systems are")
		}
	}
	if !playsOnce {
		// Whole loops beyond the longest life change nothing.
		var life float64
		for _, m := range leading {
			life = max(life, m.to.Lifetime.Max/m.clock.pace)
		}
		if !slices.ContainsFunc(leading, func(m *emitter) bool { return m.pulses() || len(m.children) > 0 }) {
			prewarm = min(prewarm, life)
		}
		fx.Prewarm = min(prewarm, limits.Prewarm)
	}
}

func (m *emitter) keepTime(fx *effect.Effect) {
	k, e := &m.clock, &m.to
	if k.delay.isRandom() {
		m.note(draft.Approximated, "Start Delay", "it is the middle of its range")
	}
	start := k.start()
	inStep := k.pace == 1 && start == 0 && nearly(k.length, fx.Duration)
	switch {
	case m.isChild():
		m.keepParentsTime()
	case inStep && k.loops == fx.Loop, k.loops && k.pace == 1 && start == 0 && !m.pulses():
	case !fx.Loop && k.pace == 1 && !m.hasTimeCurves():
		e.Start = start
		if !nearly(k.end(), fx.Duration) {
			e.Length = k.length
		}
	default:
		group := m.ownClock()
		group.Start = start / k.pace
		switch {
		case k.loops && start == 0:
			group.Loop = true
		case k.loops:
			// A group that loops would wait again in each lap of the effect. One that holds waits once.
			group.Hold = &effect.Hold{End: k.length}
		case fx.Loop:
			// It holds after its last birth, so that it does not play again in each lap.
			e.Length = k.length
			group.Duration = k.length * (1 + restShare)
			group.Hold = &effect.Hold{Start: k.length, End: group.Duration}
		}
	}
}

// restShare is how much longer than its system a group lasts, to have an idle stretch to hold.
const restShare = 0.01

func (m *emitter) ownClock() *effect.Emitter {
	m.clock.group = new(effect.NewGroup(m.name))
	m.clock.group.Duration = m.clock.length
	m.clock.group.TimeScale = m.clock.pace
	return m.clock.group
}

// keepParentsTime times a sub-emitter, which goes by the age of each parent.
func (m *emitter) keepParentsTime() {
	k, e := &m.clock, &m.to
	if k.pace != 1 || m.hasTimeCurves() {
		m.ownClock()
	}
	if !m.playsForLife() {
		return
	}
	e.Start = k.start()
	if !k.loops {
		e.Length = k.length
		return
	}
	if m.hasTimeCurves() {
		m.note(draft.Approximated, "Looping", "a sub-emitter's curves over time play once for each parent")
	}
	var bursts []effect.Burst
	for _, b := range e.Bursts {
		for cycle := 0.0; cycle < b.Cycles && len(bursts) < limits.Bursts; cycle++ {
			bursts = append(bursts, effect.Burst{Time: b.Time + cycle*b.Interval, Count: b.Count, Interval: k.length, Cycles: math.Inf(1)})
		}
	}
	e.Bursts = bursts
}
