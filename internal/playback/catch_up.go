package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// SettlingTime gives how long a loop must play, left alone, to have shown all that it does. It is infinite
// for an effect that does not loop, or whose particles live too long for [Instance.CatchUp].
func (p *Program) SettlingTime() float64 {
	if !p.effect.Loop || p.summary().lifespan > longestReplay {
		return math.Inf(1)
	}
	lap := p.birthInputs.until
	if lap > limits.LatestTime {
		lap = p.effect.Duration
	}
	return lap + p.summary().lifespan
}

// CatchUp plays on an instance that has started, with no inputs and no events. Ordinary steps cover
// only as long as particles live, and one long step skips the time before, as in a replay.
func (in *Instance) CatchUp(seconds float64) {
	p := in.program
	end := in.elapsed() + min(seconds, limits.LatestTime)
	if forgotten := p.StepAt(end - p.summary().lifespan); forgotten > in.wholeSteps()+1 {
		in.dependsOnInputs = true
		r := replay{in: in, forgotten: forgotten, coarseStep: 1, fine: forgotten}
		r.skipTo(forgotten)
	}
	in.AdvanceAll(max(end-in.elapsed(), 0))
	in.events = in.events[:0]
}
