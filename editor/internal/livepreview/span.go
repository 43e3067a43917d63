package livepreview

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Limits of the timeline, in seconds.
const (
	longestSpan    = 3600 // bounds what an edit can cost
	shortestRepeat = 3    // brief loops get several laps, lest the playhead flicker
	longestWarmUp  = 20   // some particles never die
)

// A Span is the stretch of time that the timeline covers, from 0 to End.
type Span struct {
	End float64
	// Repeat is where the playhead wraps to. In a loop it is the first lap that
	// starts with as many particles as the later ones.
	Repeat float64
	// Lap is the length of a loop, or 0 if the effect ends.
	Lap float64
	// Step is the length of one step.
	Step float64
	// Outro is when the recording releases the hold, if Released is set.
	Outro    inputreplay.Outro
	Released bool
}

func spanOf(program *playback.Program, recording *inputreplay.Recording) Span {
	fx := program.Effect()
	step := program.StepLength()
	span := Span{End: min(max(recording.Span(program), step), longestSpan), Step: step}
	if fx.Loop {
		span = loopSpan(fx, step).covering(span.End, recording)
	}
	span = span.withRoute(recording, fx.Holding() != nil)
	span.Outro, span.Released = recording.Outro(program)
	return span
}

// covering gives a loop enough laps to reach a time, and makes it wrap to before the first input event.
func (s Span) covering(end float64, recording *inputreplay.Recording) Span {
	s.End = min(max(s.End, math.Ceil(end/s.Lap-epsilon)*s.Lap), longestSpan)
	for _, event := range recording.Events() {
		if event.Step != playback.FromStart {
			s.Repeat = min(s.Repeat, math.Floor(float64(event.Step)*s.Step/s.Lap)*s.Lap)
		}
	}
	return s
}

func loopSpan(fx *effect.Effect, step float64) Span {
	var longestLife float64
	for i := range fx.Emitters {
		if e := &fx.Emitters[i]; e.IsEmitter() && fx.IsEnabled(i) {
			life := e.Lifetime.Max
			for group := range fx.Ancestors(i) {
				life /= fx.Emitters[group].TimeScale
			}
			longestLife = max(longestLife, life)
		}
	}
	wholeLaps := func(seconds float64) float64 { return math.Ceil(seconds/fx.Duration-epsilon) * fx.Duration }
	span := Span{Lap: fx.Duration, Step: step}
	if warmUp := min(longestLife-fx.Prewarm, longestWarmUp); warmUp > 0 {
		span.Repeat = wholeLaps(warmUp)
	}
	span.End = span.Repeat + wholeLaps(shortestRepeat)
	if span.End > longestSpan {
		span.End = min(fx.Duration, longestSpan)
		span.Repeat = 0
	}
	return span
}

// epsilon keeps rounding from costing a step or adding a lap.
const epsilon = 1e-6

// StepAt gives the last step at or before a time.
func (s Span) StepAt(time float64) int { return int(math.Floor(time/s.Step + epsilon)) }
