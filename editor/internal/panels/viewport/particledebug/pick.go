package particledebug

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/debug/particlesample"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// leastReach is from how many pixels away even a speck can be picked.
	leastReach = 6
	// minOpacity is the least opacity that counts as visible.
	minOpacity = 0.01
)

// A particleRef identifies a particle. The zero value is none.
type particleRef struct {
	emitter string
	id      uint64
}

func indexOf(fx *effect.Effect, emitter string) int {
	return fx.EmitterIndex(effect.EmitterName(emitter))
}

func visible(s *particlesample.Sample) bool {
	return s.Radius > 0 && s.Opacity*float32(s.Tint.A)/math.MaxUint8 >= minOpacity
}

// pick gives, of the visible particles under a point, the one whose centre is nearest.
func pick(in *playback.Instance, hidden []bool, screen orbit.Screen, at orbit.Point) (picked particleRef) {
	nearest := math.Inf(1)
	emitters := in.Effect().Emitters
	for i := range emitters {
		if isHidden(hidden, i) {
			continue
		}
		for s := range particlesample.All(in, i) {
			position := orbit.FromVec3(s.Position)
			pixel := screen.PixelAt(position)
			if !visible(&s) || pixel <= 0 {
				continue
			}
			centre := screen.Project(position)
			distance := centre.DistanceTo(at)
			if !(distance <= nearest) { // In a tie, the one drawn later wins.
				continue
			}
			tip := screen.Project(position.Plus(orbit.FromVec3(s.Streak)))
			if distanceToStreak(at, centre, tip) <= max(float64(s.Radius)/pixel, leastReach) {
				nearest = distance
				picked = particleRef{emitters[i].Name, s.ID}
			}
		}
		if id, distance := nearestBeam(in, i, screen, at); distance < nearest {
			nearest = distance
			picked = particleRef{emitters[i].Name, id}
		}
	}
	return picked
}

func isHidden(hidden []bool, emitter int) bool { return emitter < len(hidden) && hidden[emitter] }

// distanceToStreak measures to the line that runs from tip through centre, and as far again.
func distanceToStreak(at, centre, tip orbit.Point) float64 {
	x := tip.X - centre.X
	y := tip.Y - centre.Y
	share := 0.0
	if x != 0 || y != 0 {
		share = min(max(((at.X-centre.X)*x+(at.Y-centre.Y)*y)/(x*x+y*y), -1), 1)
	}
	return at.DistanceTo(centre.Towards(tip, share))
}
