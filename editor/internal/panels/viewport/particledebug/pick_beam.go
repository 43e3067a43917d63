package particledebug

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// nearestBeam gives the particle whose beam passes under a point, and how many pixels away its line is. That is
// infinite if there is none.
func nearestBeam(in *playback.Instance, emitter int, screen orbit.Screen, at orbit.Point) (id uint64, nearest float64) {
	nearest = math.Inf(1)
	view := in.Emitter(emitter)
	for beam := range in.Beams(emitter) {
		p, i := beam.Particles, beam.Index
		if p.Width[i] == 0 || p.Opacity[i]*float32(p.Tint[i].A)/math.MaxUint8 < minOpacity {
			continue
		}
		radius := math.Abs(float64(p.Width[i]*view.Band.Width)) / 2
		begin := 0
		for _, end := range beam.Lines.Ends {
			for k := begin + 1; k < end; k++ {
				from, to := orbit.FromVec3(beam.Lines.Positions[k-1]), orbit.FromVec3(beam.Lines.Positions[k])
				pixel := min(screen.PixelAt(from), screen.PixelAt(to))
				if pixel <= 0 {
					continue
				}
				tip := screen.Project(to)
				distance := distanceToStreak(at, screen.Project(from).Towards(tip, 0.5), tip)
				if distance <= nearest && distance <= max(radius/pixel, leastReach) {
					spawned := view.Simulation.Stats().Spawned
					id = spawned - uint64(uint32(spawned)-p.Serial[i])
					nearest = distance
				}
			}
			begin = end
		}
	}
	return id, nearest
}
