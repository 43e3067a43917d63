package engine

import "math"

// A Stage is a timing round an emitter's own, as an effect's is round that of another which it plays.
//
// What lies inside starts whenever the stage's time reaches Start. If that does not loop it runs to its end, or
// to the next start, which it lets pass while it holds. If it loops, it runs while the stage's time lies between
// Start and Duration.
type Stage struct {
	// Duration, Loop and Hold are as in [Options].
	Duration float64
	Loop     bool
	Hold     Hold
	Start    float64
}

type stageOptions struct {
	// Within are the stages round the emitter's own Duration, outermost first. Their number cannot change.
	Within []Stage
	// Delay puts off the curves that run over the Duration.
	Delay float64
}

var stageBehaviour = behaviour{
	order: 249,
	validate: func(o *Options, check *validator) {
		check.within("Delay", o.Delay, 0, largest)
		for _, s := range o.Within {
			check.within("a stage's Duration", s.Duration, 0, largest)
			check.within("a stage's Start", s.Start, 0, largest)
			check.require(!s.Loop || s.Duration > 0, "a looping stage's Duration", "above 0")
			check.require(s.Hold == Hold{} || s.Hold.Start >= 0 && s.Hold.End > s.Hold.Start && s.Hold.End <= s.Duration, "a stage's Hold", "a part of its Duration")
		}
	},
	cpuOnly: runsOnGPU,
}

func (o *Options) ownStage() Stage { return Stage{Duration: o.Duration, Loop: o.Loop, Hold: o.Hold} }

func (s *Stage) end() float64 {
	if s.Duration == 0 {
		return math.Inf(1)
	}
	return s.Duration
}

// startsIn reports whether a span of the stage's time reaches its Start.
func (s *Stage) startsIn(part span) bool {
	start := Burst{Time: s.Start}
	_, cycles := start.cyclesIn(part, s.end())
	return cycles > 0
}

func releaseAll(timelines []timeline) {
	for i := range timelines {
		timelines[i].released = true
	}
}

// beginTimeline finds the lap for a clock that starts before 0.
func (in *instance) beginTimeline() {
	if len(in.outer) > 0 {
		in.outer[0].begin(&in.emitter.Within[0], in.clock.now())
		return
	}
	own := in.emitter.ownStage()
	in.timeline.begin(&own, in.clock.now())
}

// advanceTimeline moves the emitter's timeline, and those round it, to a clock time. It appends the
// effect time covered to spans.
func (in *instance) advanceTimeline(t *timeline, outer []timeline, clock float64, spans []span) []span {
	own := &in.emitter.stage
	if len(outer) == 0 {
		return t.advance(own, clock, spans)
	}
	stages := in.emitter.Within
	room := in.stageSpans
	room[0] = outer[0].advance(&stages[0], clock, room[0][:0])
	last := len(outer) - 1
	for i := range last {
		inner := innerTimeline{&outer[i+1], &stages[i+1], &outer[i], &stages[i], room[1][:0]}
		room[0], room[1] = inner.follow(room[0], clock), room[0]
	}
	inner := innerTimeline{t, own, &outer[last], &stages[last], spans}
	return inner.follow(room[0], clock)
}

// An innerTimeline is one step of a timeline that a stage starts and stops.
type innerTimeline struct {
	*timeline
	own    *Stage
	host   *timeline
	around *Stage
	spans  []span
}

// follow takes the spans of the stage round it, which reach a clock time, and gives its own.
func (t *innerTimeline) follow(hostSpans []span, clock float64) []span {
	reached := clock
	for _, part := range hostSpans {
		if t.own.Loop {
			t.followLooping(part, reached)
		} else {
			t.followOnce(part)
		}
		reached = part.offset + part.to
	}
	if t.running {
		return t.advance(t.own, clock, t.spans)
	}
	t.begun = true
	return append(t.spans, span{from: t.time, to: t.time, offset: clock - t.time, closes: true, idle: true})
}

// isOpenAt reports whether a stage's time lies between its Start and its Duration.
func (s *Stage) isOpenAt(time float64) bool { return time > s.Start-instant && time < s.end()-instant }

func (t *innerTimeline) followOnce(part span) {
	// A prewarm may begin partway through a lap.
	underWay := !t.begun && !t.running && !part.idle && t.around.isOpenAt(part.from)
	if !underWay && (!t.around.startsIn(part) || t.running && t.holding(t.own)) {
		return
	}
	t.stop(part.offset + t.around.Start)
	t.restart(part)
}

// followLooping is given the clock time that the span before has reached.
func (t *innerTimeline) followLooping(part span, reached float64) {
	open := !part.idle && t.around.isOpenAt(part.from)
	if !open {
		t.stop(reached)
	}
	if !t.running && (open || t.around.startsIn(part)) {
		t.restart(part)
	}
	// A span that closes on the end is a lap's, and the next carries on.
	if end := t.around.end(); part.to > end+instant || !part.closes && part.to > end-instant {
		t.stop(part.offset + end)
	}
}

func (t *innerTimeline) stop(clock float64) {
	if t.running {
		t.spans = t.advance(t.own, clock, t.spans)
		t.spans[len(t.spans)-1].closes = true
		t.running = false
	}
}

// restart counts from where a span of the stage reaches its Start. It takes a new lap, for new random choices.
func (t *innerTimeline) restart(part span) {
	next := timeline{running: true, ran: true, released: t.host.released || t.host.lap < 0}
	if from := part.offset + part.from; t.own.Loop && t.around.Start == 0 && !t.ran && from < 0 {
		// Prewarmed, it reaches the start of a lap at time 0, as it does alone.
		next.released = t.host.released
		next.begin(t.own, from)
		*t.timeline = next
		return
	}
	if t.ran {
		next.lap = max(t.lap+1, 0)
	}
	next.time = max(part.from-t.around.Start, 0)
	zero := part.offset + t.around.Start
	if t.own.Loop && next.time > t.own.Duration {
		within := math.Mod(next.time, t.own.Duration)
		zero += next.time - within
		next.time = within
	}
	next.skipped = float64(float64(next.lap)*t.own.Duration) - zero
	*t.timeline = next
}

// aheadWithin is ahead for the emitter's timeline, with those round it.
func (t *timeline) aheadWithin(o *Options, outer []timeline) (part span, repeats bool) {
	own := o.ownStage()
	if len(outer) == 0 {
		return t.ahead(&own)
	}
	part, repeats = outer[0].ahead(&o.Within[0])
	for i := range outer {
		inner, stage := t, &own
		if i+1 < len(outer) {
			inner, stage = &outer[i+1], &o.Within[i+1]
		}
		switch again := repeats; {
		case o.Within[i].startsIn(part):
			part, repeats = new(timeline).ahead(stage)
			repeats = repeats || again
		case inner.running:
			part, repeats = inner.ahead(stage)
		default:
			part, repeats = span{closes: true, idle: true}, false
		}
	}
	return part, repeats
}
