package settingsform

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// pointAside gives a new arrival's point: above and to the right of the particles, so that their flight shows.
func pointAside(samples []dump.Particle) effect.Vector {
	reach := 1.0
	for _, p := range samples {
		reach = max(reach, math.Abs(float64(p.Position[0])), float64(p.Position[1]))
	}
	return effect.Vector{X: roundedLike(reach, reach), Y: roundedLike(reach, reach)}
}
