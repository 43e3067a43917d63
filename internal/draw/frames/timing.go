package frames

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
)

const (
	// slack is the share of a frame or step by which a time may miss it through rounding alone.
	slack = 1e-6
	// pastTheLatest is a time that no export may reach.
	pastTheLatest = limits.ExportSeconds + 1
)

var errTooLate = fmt.Errorf("that goes on past %d s, the latest for an export; end sooner", limits.ExportSeconds)

// A timing has count frames over length seconds, starting at from.
type timing struct {
	from, length float64
	count        int
	// rate is the frame rate, or a little more if a seamless loop is no whole number of frames.
	rate float64
	// lead is the blank time after from that a count of frames leaves out.
	lead float64
}

func reaching(units float64) int { return int(math.Ceil(min(units, 1<<31-1) - slack)) }

func (s *planner) stepReaching(time float64) int { return reaching(time / s.program.StepLength()) }

func (s *planner) findTiming(ctx context.Context) error {
	fx := s.program.Effect()
	from := s.settings.From
	to := s.settings.To
	fps := s.settings.FPS
	if s.settings.Frames > 0 {
		fps = 1 // The rate follows from the count, so it sets no limit.
	}
	switch {
	case to > 0 && to <= from:
		return fmt.Errorf("to (%g s) must be later than from (%g s)", to, from)
	case to > 0:
	case from > limits.ExportSeconds:
		return errTooLate
	case s.seamless && fx.Hold != nil:
		from, to = from+fx.Hold.Start, from+fx.Hold.End+s.extraLaps(fx.Hold.End-fx.Hold.Start)
	case fx.Loop && (s.seamless || !s.settings.Inputs.IsTimed()):
		to = from + fx.Duration + s.extraLaps(fx.Duration)
	case s.seamless && s.settings.Inputs.IsTimed():
		to = from + s.finish(ctx, min(s.span(), pastTheLatest))
	case s.seamless:
		to = from + s.finish(ctx, min(fx.Duration, pastTheLatest))
	default:
		to = s.finish(ctx, min(s.span(), from+(limits.ExportFrames+1)/fps, pastTheLatest))
		if to <= from && cmp.Or(ctx.Err(), s.limitError()) == nil {
			return fmt.Errorf("the effect has finished at %.4g s, so there is nothing from %g s on", to, from)
		}
	}
	if s.skipsBlankOpening() && to <= limits.ExportSeconds {
		from = s.openingTime(ctx, to)
	}
	s.timing = timing{from: from, length: to - from, count: max(reaching((to-from)*fps), 1), rate: fps}
	if s.settings.Frames > 0 {
		s.timing = s.trialTiming(from, to)
	}
	if s.count > limits.ExportFrames {
		return fmt.Errorf("that is more than %d frames, the most for an export; lower the frame rate, or end sooner", limits.ExportFrames)
	}
	if to > limits.ExportSeconds {
		return errTooLate
	}
	if frames := s.length * fps; s.seamless && s.settings.Frames == 0 && float64(s.count)-frames > slack {
		s.rate = float64(s.count) / s.length
	}
	return cmp.Or(ctx.Err(), s.limitError())
}

// extraLaps gives the time to add to a default loop, so that a stream with under one birth in a lap
// is not made much denser by having one in each.
func (s *planner) extraLaps(lap float64) float64 {
	const fewestBirths, mostLaps, mostError = 0.75, 16, 0.15
	if !s.settings.HasAutoTiming() {
		return 0
	}
	var sparse []float64
	for i := range s.program.Effect().Emitters {
		e := s.program.Role(i)
		if births := float64(e.Rate.Max * e.Pace * lap); e.Enabled && e.Carrier < 0 && e.Rate.Param == "" && births > 0 && births < fewestBirths {
			sparse = append(sparse, births)
		}
	}
	for laps := 1.0; laps <= mostLaps && laps*lap <= longestLap; laps++ {
		distorted := func(births float64) bool {
			all := float64(births * laps)
			return math.Abs(math.Round(all)-all) > mostError*all
		}
		if !slices.ContainsFunc(sparse, distorted) {
			return float64((laps - 1) * lap)
		}
	}
	return 0
}

func (s *planner) skipsBlankOpening() bool {
	return s.settings.HasAutoTiming() && !s.seamless && s.settings.Frames == 0
}

// finish gives the time at which the effect has finished, or else latest.
func (s *planner) finish(ctx context.Context, latest float64) float64 {
	head := s.play(playthrough{inputs: s.timedInputs()})
	lastInput := lastStepOf(inputreplay.Of(s.program, &s.settings.Inputs))
	for step := 1; step < s.stepReaching(latest); step++ {
		if time := float64(step) * s.program.StepLength(); !head.show(ctx, time) || step > lastInput && head.Finished() {
			return time
		}
	}
	return latest
}
