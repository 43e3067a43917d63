package effect

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// A Role is a row as it plays, with the groups and links that hold it folded in.
//
// A group that has a trigger, or that a sub-emitter names, is a carrier: it has an unseen particle for
// each of its playings, and its members play for each of those. Any other group has no particles.
type Role struct {
	// Emitter has the enabled, start, capacity, priority and lowest quality that hold for the row. A group's is that of an emitter
	// that draws nothing.
	*Emitter
	// Schedule says when the row's own births fall. A group's is that of the rows beside it.
	Schedule
	// Holder is the group or link that holds the row, or -1.
	Holder int
	// Carries is set for a carrier.
	Carries bool
	// Inner is the schedule of a group's members.
	Inner Schedule
}

// A Schedule is the time by which the members of a group emit. Its times are in their own seconds.
type Schedule struct {
	// Pace is how many of those pass in one of the effect's.
	Pace   float64
	Timing Timing
	// Delay puts off the starts, and the curves over time, within each lap.
	Delay float64
	// Outer are the timings within which this one plays, outermost first.
	Outer []Stage
	// Carrier is the innermost one round the members, or -1. Times count from the start of each of its playings.
	Carrier int
	// Playings is the most of those that overlap.
	Playings int
	// Endless is set if they emit for as long as a parent lives, and the duration only spans their curves.
	Endless bool
	// Unstoppable is set if a sub-emitter sets them off, as those still go off in an effect that was stopped.
	Unstoppable bool

	// passesHolds is set if no release might come for them.
	passesHolds bool
}

// A Stage is a timing within which another starts at some time of each lap. A Duration of 0 has no end.
type Stage struct {
	Timing
	Start float64
}

// Roles gives one for each row of a valid effect.
func (e *Effect) Roles(graph *Graph) []Role {
	roles := make([]Role, len(e.Emitters))
	top := Schedule{Pace: 1, Timing: e.Timing(-1), Carrier: -1, Playings: 1}
	for i := range e.Emitters {
		row := &e.Emitters[i]
		r := &roles[i]
		*r = Role{Emitter: row, Schedule: top, Holder: graph.Holder(i), Carries: graph.Carries(i)}
		if r.Holder < 0 && row.IsEmitter() {
			continue
		}
		enabled := row.Enabled
		if r.Holder >= 0 {
			r.Schedule = roles[r.Holder].Inner
			enabled = enabled && roles[r.Holder].Enabled
		}
		switch {
		case row.IsEmitter():
			r.Emitter = new(*row)
			if slices.ContainsFunc(graph.Parents(i), Link.onLife) {
				r.Delay = 0 // It goes by its parent's age.
			}
			r.Start += r.Delay
			r.Capacity = max(row.Capacity, int(min(int64(row.Capacity)*int64(r.Playings), limits.SharedCapacity)))
		case r.Carries:
			r.Inner = r.carried(i, row, e.Timing(i), graph.Parents(i))
			r.Emitter = carrierOf(row, graph.Parents(i), r.Inner.Playings)
		default:
			r.Inner = r.folded(row, e.Timing(i))
			r.Emitter = unseen(row)
		}
		r.Enabled = enabled
		r.Priority, r.MinQuality = row.Priority, row.MinQuality
		if r.Holder >= 0 {
			r.TakeImportance(roles[r.Holder].Emitter)
		}
	}
	return roles
}

func unseen(group *Emitter) *Emitter {
	e := NewEmitter(group.Name)
	e.Nesting = Nesting{Kind: group.Kind, Group: group.Group}
	e.Capacity = 1
	e.Render.Mode = RenderNone
	return &e
}

// carrierOf leaves the carrier's place and lifetime to whoever plays it.
func carrierOf(group *Emitter, parents []Link, playings int) *Emitter {
	e := unseen(group)
	e.Capacity = playings
	e.SmoothEmission = true
	e.Render.Facing = FacingEmitter
	if len(parents) == 0 {
		e.Space = SpaceLocal
	}
	if group.Trigger != "" {
		e.Bursts = append(e.Bursts, Burst{Count: Constant(1), Cycles: 1, Trigger: group.Trigger})
	} else if slices.ContainsFunc(parents, Link.onLife) {
		e.Bursts = append(e.Bursts, Burst{Count: Constant(1), Cycles: 1})
	}
	return e
}

func (l Link) onLife() bool { return l.Event == OnLife }

// folded gives the schedule within a group that is no carrier.
func (s Schedule) folded(group *Emitter, timing Timing) Schedule {
	speed := group.TimeScale
	start := s.Delay + group.Start
	if s.passesHolds {
		timing.Hold = nil
	}
	inner := s
	inner.Pace *= speed
	inner.Outer = make([]Stage, len(s.Outer), len(s.Outer)+1)
	for i, stage := range s.Outer {
		inner.Outer[i] = stage.scaled(speed)
	}
	inStep := !s.Endless && timing.equals(s.Timing) && (start == 0 || timing.Loop && timing.Hold == nil)
	if speed == 1 && (!timing.Own || inStep) || !timing.Own && s.Endless {
		inner.Delay = start * speed
		return inner
	}
	around := Stage{s.Timing, start}
	if s.Endless {
		around.Timing = Timing{}
	}
	if !timing.Own {
		timing = s.Timing
		timing.Hold = timing.Hold.seenFrom(start)
	}
	inner.Outer = append(inner.Outer, around.scaled(speed))
	inner.Timing = timing
	inner.Delay = 0
	inner.Endless = false
	return inner
}

// carried gives the schedule within a carrier. A loop or a hold is kept only if something will end it: the
// parent's death, the end of the effect, or the game that fired the trigger.
func (s Schedule) carried(row int, group *Emitter, timing Timing, parents []Link) Schedule {
	triggered := len(parents) == 0
	forLife := group.Trigger == "" && !slices.ContainsFunc(parents, func(l Link) bool { return !l.onLife() })
	inner := Schedule{
		Pace: s.Pace * group.TimeScale, Timing: timing, Carrier: row, Playings: limits.Playings,
		Endless: forLife && !timing.Own, Unstoppable: s.Unstoppable || !triggered, passesHolds: !forLife && (s.passesHolds || !triggered),
	}
	if triggered {
		inner.Playings = min(s.Playings*limits.TriggeredPlayings, limits.Playings)
	}
	inner.Timing.Loop = timing.Own && timing.Loop && (forLife || triggered && s.Carrier < 0)
	if !timing.Own || inner.passesHolds {
		inner.Timing.Hold = nil
	}
	if start := group.Start * group.TimeScale; inner.Endless {
		inner.Delay = start
	} else if start > 0 {
		inner.Outer = []Stage{{Start: start}}
	}
	return inner
}

// Holds reports whether any of its timings waits for a release.
func (s *Schedule) Holds() bool {
	return s.Timing.Hold != nil || slices.ContainsFunc(s.Outer, func(stage Stage) bool { return stage.Hold != nil })
}

func (t Timing) equals(other Timing) bool {
	sameHold := t.Hold == other.Hold || t.Hold != nil && other.Hold != nil && *t.Hold == *other.Hold
	return t.Duration == other.Duration && t.Loop == other.Loop && sameHold
}

func (s Stage) scaled(speed float64) Stage {
	s.Duration *= speed
	s.Start *= speed
	if s.Hold != nil {
		s.Hold = &Hold{Start: s.Hold.Start * speed, End: s.Hold.End * speed, Skip: s.Hold.Skip}
	}
	return s
}

// seenFrom gives a hold as counted from a time, or nil if it has begun by then.
func (h *Hold) seenFrom(time float64) *Hold {
	if h == nil || time > h.Start {
		return nil
	}
	return &Hold{Start: h.Start - time, End: h.End - time, Skip: h.Skip}
}

// Emits reports whether an emitter has births of its own, and not only those that parents give it.
func (e *Emitter) Emits() bool {
	return e.Rate != Number{} || e.RatePerUnit != Number{} || e.MinAlive > 0 || len(e.Bursts) > 0
}
