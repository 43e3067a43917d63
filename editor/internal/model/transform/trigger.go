package transform

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// TriggerOf returns the trigger that a group or link waits for, or all of an emitter's bursts, or "".
func TriggerOf(e *effect.Emitter) string {
	if !e.IsEmitter() {
		return e.Trigger
	}
	if len(e.Bursts) == 0 || slices.ContainsFunc(e.Bursts, func(b effect.Burst) bool { return b.Trigger != e.Bursts[0].Trigger }) {
		return ""
	}
	return e.Bursts[0].Trigger
}

// WithTrigger returns an emitter of fx that does, after a trigger, what it did after the effect's start.
// Only bursts can wait, so a rate becomes an even run of them. With no trigger, its bursts wait no more.
func WithTrigger(fx *effect.Effect, e effect.Emitter, trigger string) effect.Emitter {
	if !e.IsEmitter() {
		e.Trigger = trigger
		return e
	}
	e.Bursts = slices.Clone(e.Bursts)
	if trigger != "" {
		e = timedByBursts(fx, e)
	}
	for i := range e.Bursts {
		e.Bursts[i].Trigger = trigger
	}
	return e
}

// WithoutEndlessBursts returns an emitter whose endless bursts fire once. They keep a loop busy, but a
// trigger usually stands for one event, such as a hit.
func WithoutEndlessBursts(e effect.Emitter) effect.Emitter {
	e.Bursts = slices.Clone(e.Bursts)
	for i := range e.Bursts {
		if b := &e.Bursts[i]; math.IsInf(b.Cycles, 1) && b.Trigger == "" {
			b.Interval, b.Cycles = 0, 1
		}
	}
	return e
}

// timedByBursts moves an emitter's rate, start and end into its bursts: a trigger heeds none of them.
func timedByBursts(fx *effect.Effect, e effect.Emitter) effect.Emitter {
	const slack = 1e-6
	length := fx.Duration - e.Start
	if e.Length > 0 {
		length = min(length, e.Length)
	}
	if rate := usual(fx, e.Rate); rate > 0 {
		cycles := max(math.Round(rate*length), 1)
		e.Bursts = append(e.Bursts, effect.Burst{Count: effect.Constant(1), Interval: 1 / rate, Cycles: cycles})
		e.Rate = effect.Number{}
		e.RateOverTime = curves.Curve{}
	}
	for i := range e.Bursts {
		if b := &e.Bursts[i]; b.Trigger == "" {
			if b.Interval > 0 {
				b.Cycles = min(b.Cycles, max(math.Ceil((length-b.Time)/b.Interval-slack), 1))
			}
			b.Time += e.Start
		}
	}
	if e.RatePerUnit == (effect.Number{}) {
		e.Start, e.Length = 0, 0
	}
	return e
}

// usual returns the middle of a range, or what a bound number is until the game sets its parameter.
func usual(fx *effect.Effect, n effect.Number) float64 {
	if n.Param == "" {
		return (n.Min + n.Max) / 2
	}
	p := fx.Parameters[fx.ParameterIndex(n.Param)]
	if !n.Maps() {
		return p.Value
	}
	return n.Min + (n.Max-n.Min)*(p.Value-p.Min)/(p.Max-p.Min)
}
