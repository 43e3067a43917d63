package timeline

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	// latestTime and finestStep are the limits of the settings that a drag changes.
	latestTime, finestStep = 1e6, 0.001
	firstBurstCount        = 30
)

// tidy keeps a time short enough to read in the file.
func tidy(time float64) float64 { return math.Round(time*1e4) / 1e4 }

// snapped gives the step nearest to a time, from least to most. The least wins.
func snapped(time, step, least, most float64) float64 {
	return tidy(max(min(math.Round(time/step)*step, most, latestTime), least))
}

func burstsPath(emitter int) decl.Path { return effect.EmitterPath(emitter).Key("bursts") }

// moved gives fx with the target some seconds later, and the path of the setting that changed. The effect
// stays valid, however far that is.
func (g dragTarget) moved(fx *effect.Effect, seconds, step float64) (*effect.Effect, decl.Path) {
	step = max(step, finestStep)
	to := func(least, most float64) float64 { return snapped(g.time+seconds, step, least, most) }
	set := func(path decl.Path, value float64) (*effect.Effect, decl.Path) {
		return decl.With(fx, path, value), path
	}
	switch g.part {
	case holdStart:
		return set("hold.start", to(0, fx.Hold.End-step))
	case holdEnd:
		return set("hold.end", min(to(fx.Hold.Start+step, fx.Duration), fx.Duration))
	case effectEnd:
		if fx.Hold != nil {
			return set("duration", max(to(0, latestTime), fx.Hold.End))
		}
		return set("duration", to(step, latestTime))
	}
	roles := rolesOf(fx, fx.Graph())
	role := &roles[g.emitter]
	if !role.IsEmitter() {
		return g.movedGroup(fx, roles, seconds, step)
	}
	// From here on, times are in the seconds of the emitter's group, and its start includes the group's delay.
	e, timing, delay := role.Emitter, timingOf(role.Timing), role.Delay
	seconds, step = seconds*role.Pace, max(step*role.Pace, finestStep)
	path := effect.EmitterPath(g.emitter)
	switch g.part {
	case barStart:
		start := to(delay, stopOf(timing, e)-step)
		if e.Length > 0 {
			fx = decl.With(fx, path.Key("length"), min(tidy(e.Start+e.Length-start), latestTime))
		}
		return set(path.Key("start"), max(tidy(start-delay), 0))
	case barEnd:
		if stop := to(e.Start+step, latestTime); stop < tidy(timing.Duration) {
			return set(path.Key("length"), tidy(stop-e.Start))
		}
		return set(path.Key("length"), 0) // until the effect's end, wherever that goes
	case diamond:
		time := burstsPath(g.emitter).Index(g.burst).Key("time")
		if e.Bursts[g.burst].Trigger != "" {
			return set(time, snapped(g.time-e.Start+seconds, step, 0, latestTime))
		}
		return set(time, max(tidy(to(e.Start, stopOf(timing, e)-step)-e.Start), 0))
	}
	return set(path.Key("start"), max(tidy(to(delay, timing.Duration-step)-delay), 0))
}

// effectTime gives the moment of the effect that plays at a time of the timeline.
func effectTime(fx *effect.Effect, span livepreview.Span, time float64) float64 {
	switch hold := fx.Hold; {
	case hold != nil && span.Released && time >= span.Outro.Start:
		return time - span.Outro.Delay
	case hold != nil && time >= hold.End:
		return hold.Start + math.Mod(time-hold.Start, hold.End-hold.Start)
	case fx.Loop:
		return math.Mod(time, fx.Duration)
	}
	return time
}

// withBurstAt gives an emitter's bursts and one more, as big as the last. It reports false
// if the emitter is not running then, or has all the bursts it can.
func (r row) withBurstAt(time float64) ([]effect.Burst, bool) {
	p, playing := r.playAt(time)
	if !playing {
		return nil, false
	}
	fx, e, span := r.timing, r.shown, r.spanOf(p, r.timing.Hold)
	at := effectTime(fx, span, (time-p.zero)*r.pace)
	list := decl.Of[effect.Emitter]().Field("bursts")
	if at < e.Start || at > stopOf(fx, e) || float64(len(e.Bursts)) >= list.Max {
		return nil, false
	}
	burst := decl.New[effect.Burst]()
	burst.Time = max(tidy(snapped(at, span.Step, e.Start, stopOf(fx, e)-span.Step)-e.Start), 0)
	burst.Count.Min, burst.Count.Max = firstBurstCount, firstBurstCount
	if len(e.Bursts) > 0 {
		burst.Count = e.Bursts[len(e.Bursts)-1].Count
	}
	return append(slices.Clone(e.Bursts), burst), true
}
