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
	// mostSteps is ten minutes at the usual step.
	mostSteps = 36000
	// longestTriggerGap is how long, in seconds, a trigger waits for the particles of the last to die.
	longestTriggerGap = 5
	// leastSpeed, in units a second, and leastTravelRate, in births a second, say how fast an effect
	// that emits by distance is moved.
	leastSpeed, leastTravelRate = 2, 10
)

// A script is what a trial does to an effect, in the place of a game.
type script struct {
	take  *inputreplay.Recording
	steps int64
	// whole is false if the effect goes on for longer than the steps.
	whole bool
	moves bool
}

// scriptFor plays the given inputs and adds those that they lack: it fires each trigger in turn,
// releases the hold once it has filled, and goes round a circle if anything needs to travel.
func scriptFor(program *playback.Program, given *inputreplay.Recording) script {
	fx := program.Effect()
	dt := program.StepLength()
	take := given
	stepAt := func(time float64) int64 { return int64(min(math.Ceil(time/dt), mostSteps+1)) }
	filling, at := fillingTime(program), 0.0
	gap := min(filling, longestTriggerGap)
	if last, ok := lastInput(given); ok {
		at = float64(last)*dt + gap
	}
	for _, name := range fx.Triggers() {
		if !hasCue(given, inputreplay.Trigger, name) {
			take = take.With(inputreplay.Event{Step: stepAt(at), Kind: inputreplay.Trigger, Name: name})
			at += gap
		}
	}
	if fx.Hold != nil && !hasCue(given, inputreplay.Release, "") {
		take = take.With(inputreplay.Event{Step: stepAt(max(at, fx.Hold.End+filling)), Kind: inputreplay.Release})
	}
	length := take.Span(program)
	if fx.Loop {
		length = max(length, at) + filling
	}
	s := script{take: take, steps: min(stepAt(length), mostSteps), whole: stepAt(length) <= mostSteps}
	s.moves = given.Moves()
	if speed := travelSpeed(fx); speed > 0 && !s.moves {
		s.take, s.moves = take.Along(circle(take.TransformAt(0), speed, dt, s.steps)), true
	}
	return s
}

// lastInput gives the step of a take's last cue or recorded move. Starting values do not count.
func lastInput(take *inputreplay.Recording) (step int64, ok bool) {
	step = int64(len(take.Path())) - 1
	if cues := take.Events(); len(cues) > 0 {
		step = max(step, cues[len(cues)-1].Step)
	}
	return step, step >= 0
}

func hasCue(take *inputreplay.Recording, kind inputreplay.EventKind, name string) bool {
	return slices.ContainsFunc(take.Events(), func(c inputreplay.Event) bool { return c.Kind == kind && c.Name == name })
}

// fillingTime gives the longest that a particle and its descendants live, if they die.
func fillingTime(program *playback.Program) (longest float64) {
	fx, graph := program.Effect(), program.Graph()
	lives := make([]float64, len(fx.Emitters))
	for _, i := range slices.Backward(graph.Order()) {
		e := &fx.Emitters[i]
		if !e.Enabled {
			continue
		}
		for _, link := range graph.Children(i) {
			lives[i] = max(lives[i], lives[link.Child])
		}
		if !immortal(e) {
			lives[i] += fx.Most(e.Lifetime)
		}
		longest = max(longest, lives[i])
	}
	return longest
}

func immortal(e *effect.Emitter) bool { return math.IsInf(e.Lifetime.Max, 1) }

// travelSpeed suits the densest emitter, so that the trial itself overfills none. It is 0 if none
// emits by distance or sweeps a blade.
func travelSpeed(fx *effect.Effect) float64 {
	densest, sweeps := 0.0, false
	for i := range fx.Emitters {
		if e := &fx.Emitters[i]; e.Enabled {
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
	path, radius := make([]engine.Transform, steps+1), speed/2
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
