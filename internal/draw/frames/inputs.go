package frames

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// record gives the export's inputs as a recording. Unless it loops seamlessly, a hold that they do not release
// is released after one pass or at the last trigger, so that the outro follows.
func (s *planner) record() *inputreplay.Recording {
	inputs := s.settings.Inputs
	if s.seamless && inputs.Release != nil {
		s.warn("a seamless loop stays in the hold, so the release is left out")
		inputs.Release = nil
	}
	recording := inputreplay.Of(s.program, &inputs)
	hold := s.program.Effect().Holding()
	if hold == nil || s.seamless || inputs.Release != nil {
		return recording
	}
	step := max(s.stepReaching(hold.End)-1, lastStepOf(recording))
	return recording.With(inputreplay.Event{Step: int64(step), Kind: inputreplay.Release})
}

func lastStepOf(recording *inputreplay.Recording) int {
	events := recording.Events()
	if len(events) == 0 {
		return playback.FromStart
	}
	return stepOf(events[len(events)-1])
}

func stepOf(event inputreplay.Event) int { return int(min(event.Step, math.MaxInt32)) }

// timedInputs gives the recording's triggers and its release, in order.
func (s *planner) timedInputs() (inputs []timedInput) {
	for _, event := range s.recording.Events() {
		switch event.Kind {
		case inputreplay.Trigger:
			inputs = append(inputs, timedInput{step: stepOf(event), kind: playback.InputTrigger, name: event.Name})
		case inputreplay.Release:
			inputs = append(inputs, timedInput{step: stepOf(event), kind: playback.InputRelease})
		case inputreplay.SetParameter, inputreplay.Flip, inputreplay.SetQuality: // Every playhead starts with these.
		}
	}
	return inputs
}

// span gives a time by which the effect has finished, with all that its inputs set off. For a loop it is whole laps.
func (s *planner) span() float64 {
	span := s.program.Span()
	if !s.settings.Inputs.IsTimed() {
		return span
	}
	span = max(span, s.recording.Span(s.program))
	if fx := s.program.Effect(); fx.Loop && fx.Hold == nil {
		return float64(float64(reaching(span/fx.Duration)) * fx.Duration)
	}
	return span
}

// withTriggers adds the triggers to the inputs of a seamless loop, once in each of some laps from a period's start.
// A time beyond the loop's ends wraps round.
func (s *planner) withTriggers(inputs []timedInput, p period, laps int) []timedInput {
	const mostLaps = 1024 // Earlier ones than these have died, or lie under too many others to show.
	origin := s.from - p.phase
	for _, firing := range s.settings.Inputs.Triggers {
		phase := firing.Time - origin
		phase -= float64(math.Floor(phase/s.length+slack) * s.length)
		for lap := max(laps-mostLaps, 0); lap < laps; lap++ {
			step := int(min(s.program.StepAt(p.start+max(phase, 0)+float64(float64(lap)*s.length)), math.MaxInt32))
			if laps == 1 {
				step = max(min(step, p.last-1), p.first, 0)
			}
			inputs = append(inputs, timedInput{step: step, kind: playback.InputTrigger, name: firing.Name})
		}
	}
	slices.SortStableFunc(inputs, func(a, b timedInput) int { return cmp.Compare(a.step, b.step) })
	return inputs
}

// ordinary gives the playthrough of a seamless loop that plays as a game would, from a time on.
func (s *planner) ordinary(p period, start float64) playthrough {
	// It is shown for one lap, and a cross-fade looks a lap further.
	laps := reaching((start-p.start)/s.length) + 2
	return playthrough{starts: []float64{start}, inputs: s.withTriggers(nil, p, laps), unlayered: true, ordinary: true}
}

func (s *planner) warnOfLateTriggers() {
	for _, firing := range s.settings.Inputs.Triggers {
		if end := s.from + s.length; !s.seamless && firing.Time >= end {
			s.warn("the trigger %q comes at %g s, after the frames end at %.4g s", firing.Name, firing.Time, end)
		}
	}
}
