package inputreplay

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/playback"
)

// HitchLength is how long a game stalls in a hitch, in seconds.
const HitchLength = 2

// WithHitch has a new game stall in its last frame at or before a time. That frame stays on show for
// HitchLength, and then one Advance is given all that time.
func (g *Game) WithHitch(time float64) *Game {
	g.hitchFrom = g.frameAt(time)
	g.hitchTo = g.hitchFrom + int64(math.Ceil(HitchLength*g.rate))
	return g
}

// frameAt gives the frame that is on show at a time.
func (g *Game) frameAt(time float64) int64 {
	frame := int64(math.Floor(float64(max(time, 0)*g.rate) + playback.StepTolerance))
	if frame > g.hitchFrom && frame < g.hitchTo {
		return g.hitchFrom
	}
	return frame
}

// nextFrame gives the frame that follows the present one.
func (g *Game) nextFrame() int64 {
	if g.frame == g.hitchFrom {
		return max(g.hitchTo, g.frame+1)
	}
	return g.frame + 1
}
