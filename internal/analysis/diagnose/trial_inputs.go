package diagnose

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// maxSteps is ten minutes at the usual step.
	maxSteps = 36000
	// longestTriggerGap is how long, in seconds, a trigger waits for the particles of the last to die.
	longestTriggerGap = 5
	// leastSpeed, in units a second, and leastTravelRate, in births a second, say how fast an effect
	// that emits by distance is moved.
	leastSpeed      = 2
	leastTravelRate = 10
)

// trialInputs are what a trial does to an effect, in the place of a game.
type trialInputs struct {
	recording *inputreplay.Recording
	steps     int64
	// whole is false if the effect goes on for longer than the steps.
	whole bool
	moves bool
}

// inputsFor plays the given inputs and adds those that they lack: it fires each trigger in turn,
// releases the hold once it has filled, and goes round a circle if anything needs to travel.
func inputsFor(program *playback.Program, given *inputreplay.Recording) trialInputs {
	fx := program.Effect()
	dt := program.StepLength()
	recording := given
	stepAt := func(time float64) int64 { return int64(min(math.Ceil(time/dt), maxSteps+1)) }
	filling := fillingTime(program)
	at := 0.0
	gap := min(filling, longestTriggerGap)
	if last, ok := lastInput(given); ok {
		at = float64(last)*dt + gap
	}
	for _, name := range fx.Triggers() {
		if !hasEvent(given, inputreplay.Trigger, name) {
			recording = recording.With(inputreplay.Event{Step: stepAt(at), Kind: inputreplay.Trigger, Name: name})
			at += gap
		}
	}
	if hold := fx.Holding(); hold != nil && !hasEvent(given, inputreplay.Release, "") {
		recording = recording.With(inputreplay.Event{Step: stepAt(max(at, hold.End+filling)), Kind: inputreplay.Release})
	}
	length := recording.Span(program)
	if fx.Loop {
		length = max(length, at, longestLap(program)) + filling
	}
	s := trialInputs{recording: recording, steps: min(stepAt(length), maxSteps), whole: stepAt(length) <= maxSteps}
	s.moves = given.Moves()
	if speed := travelSpeed(fx); speed > 0 && !s.moves {
		s.recording = recording.Along(circle(recording.TransformAt(0), speed, dt, s.steps))
		s.moves = true
	}
	return s
}

// longestLap gives the longest among the durations of the effect and its links.
func longestLap(program *playback.Program) (longest float64) {
	for i := range program.Effect().Emitters {
		if e := program.Role(i); e.Enabled && e.Carrier < 0 {
			longest = max(longest, e.Timing.Duration/e.Pace)
		}
	}
	return longest
}

// lastInput gives the step of a recording's last event or move. Starting values do not count.
func lastInput(recording *inputreplay.Recording) (step int64, ok bool) {
	step = int64(len(recording.Path())) - 1
	if events := recording.Events(); len(events) > 0 {
		step = max(step, events[len(events)-1].Step)
	}
	return step, step >= 0
}

func hasEvent(recording *inputreplay.Recording, kind inputreplay.EventKind, name string) bool {
	return slices.ContainsFunc(recording.Events(), func(c inputreplay.Event) bool { return c.Kind == kind && c.Name == name })
}

// fillingTime gives the longest that a particle and its descendants live, if they die.
func fillingTime(program *playback.Program) (longest float64) {
	fx := program.Effect()
	graph := program.Graph()
	lives := make([]float64, len(fx.Emitters))
	for _, i := range slices.Backward(graph.Order()) {
		e := program.Role(i)
		if !e.Enabled {
			continue
		}
		for _, link := range graph.Children(i) {
			lives[i] = max(lives[i], lives[link.Child])
		}
		for _, member := range graph.Carried(i) {
			lives[i] = max(lives[i], lives[member])
		}
		if !immortal(e.Emitter) {
			lives[i] += program.Life(i)
		}
		longest = max(longest, lives[i])
	}
	return longest
}

func immortal(e *effect.Emitter) bool { return math.IsInf(e.Lifetime.Max, 1) }

// travelSpeed suits the densest emitter, so that the trial itself overfills none. It is 0 if none
// emits by distance or sweeps a blade.
func travelSpeed(fx *effect.Effect) float64 {
	densest := 0.0
	sweeps := false
	for i := range fx.Emitters {
		if e := &fx.Emitters[i]; fx.IsEnabled(i) {
			densest = max(densest, fx.Most(e.RatePerUnit))
			sweeps = sweeps || e.Render.Mode == effect.RenderRibbon && e.Space == effect.SpaceWorld && e.Render.Axis != effect.Vector{}
		}
	}
	switch {
	case densest > 0:
		return max(leastSpeed, leastTravelRate/densest)
	case sweeps:
		return leastSpeed
	}
	return 0
}

// circle leaves from a transform in the XY plane, at two radians a second.
func circle(from engine.Transform, speed, dt float64, steps int64) []engine.Transform {
	path := make([]engine.Transform, steps+1)
	radius := speed / 2
	for step := range path {
		sin, cos := exact.SinCos(2 * float64(step) * dt / exact.Turn)
		path[step] = from
		path[step].Position = engine.Vec3{X: float32(radius * sin), Y: float32(radius * (1 - cos))}
	}
	return path
}

// affordable gives the effect with no more prewarm than some work pays for: a prewarm cannot be
// stopped half way.
func affordable(fx *effect.Effect, work float64) *effect.Effect {
	if second := fx.SecondWork(); fx.Prewarm*second > work {
		shorter := *fx
		shorter.Prewarm = math.Floor(work/second/fx.StepLength()) * fx.StepLength()
		return &shorter
	}
	return fx
}
