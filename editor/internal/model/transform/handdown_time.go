package transform

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// retime hands down the start, and the end that the group's duration or speed makes. The member has been stretched.
func (h *handDown) retime(member int) error {
	e, inner, outer := &h.fx.Emitters[member], h.role.Inner.Timing, h.role.Timing
	// Otherwise the members keep to the laps of what holds the group.
	ownLaps := h.role.Carries || len(h.role.Inner.Outer) > len(h.role.Outer)
	setting := "start"
	if ownLaps {
		setting = "timing"
	}
	forLife := slices.ContainsFunc(h.graph.Parents(member), func(l effect.Link) bool { return l.Event == effect.OnLife })
	switch {
	case !ownLaps && h.group.Start == 0, h.graph.Carries(member), forLife:
		return nil
	case followsTime(e):
		return cannotTake(e, setting, "its curves over time would shift")
	case e.IsEmitter() && !e.Emits():
		return nil
	case ownLaps && (inner.Loop || inner.Hold != nil || outer.Hold != nil && !h.role.Carries):
		return cannotTake(e, setting, "the group loops or holds by its own time")
	case ownLaps && !e.IsEmitter() && !h.fx.Timing(member).Own:
		return cannotTake(e, setting, "it keeps to the group's duration")
	case ownLaps && e.IsEmitter():
		stop := tidy(inner.Duration / h.group.TimeScale)
		if e.Length > 0 {
			stop = min(stop, e.Start+e.Length)
		}
		last := lastBirth(e, stop)
		if h.role.Delay+h.group.Start+min(last, stop) > outer.Duration || stop <= e.Start {
			return cannotTake(e, setting, "its births would not fall within the effect's duration")
		}
		if last >= stop {
			e.Length = tidy(stop - e.Start)
		}
	}
	e.Start = tidy(e.Start + h.group.Start)
	return nil
}

// followsTime reports whether an emitter has a curve over the effect's duration.
func followsTime(e *effect.Emitter) (follows bool) {
	decl.Walk(e, func(_ decl.Path, s *decl.Setting, value reflect.Value) {
		follows = follows || strings.HasSuffix(s.Key, "OverTime") && !s.IsDefault(value)
	})
	return follows
}

func hasRate(e *effect.Emitter) bool {
	return e.Rate != effect.Number{} || e.RatePerUnit != effect.Number{} || e.MinAlive > 0
}

// lastBirth gives when an emitter's last burst fires, or stop if it has a rate.
func lastBirth(e *effect.Emitter, stop float64) (last float64) {
	if hasRate(e) {
		return stop
	}
	for _, b := range e.Bursts {
		if b.Trigger == "" && b.Interval > 0 {
			b.Time += b.Interval * (b.Cycles - 1)
		}
		if b.Trigger == "" {
			last = max(last, e.Start+b.Time)
		}
	}
	return last
}

// trigger has a member wait as the group did. It comes after retime.
func (h *handDown) trigger(member int) error {
	switch e := &h.fx.Emitters[member]; {
	case h.group.Trigger == "" || e.IsEmitter() && !e.Emits():
	case e.Trigger != "" || slices.ContainsFunc(e.Bursts, func(b effect.Burst) bool { return b.Trigger != "" }):
		return cannotTake(e, "trigger", "it waits for one of its own")
	case hasRate(e):
		return cannotTake(e, "trigger", "only bursts can wait for one")
	case len(h.graph.Parents(member)) > 0:
		return cannotTake(e, "trigger", "it is set off by another emitter")
	default:
		*e = WithTrigger(h.fx, *e, h.group.Trigger)
	}
	return nil
}
