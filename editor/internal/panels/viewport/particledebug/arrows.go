package particledebug

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/debug/particlesample"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// mostArrows bounds the arrows of each kind.
	mostArrows = 300
	// arrowSeconds is how many seconds of travel a velocity's arrow spans.
	arrowSeconds = 0.2
	// minArrowSpacing is the fewest pixels between two arrows of a field.
	minArrowSpacing = 44
)

// An arrow is a vector at a place in the world.
type arrow struct{ from, along orbit.Vector }

// velocityArrows gives arrows for some of the particles, chosen by id so that each keeps its arrow from
// frame to frame.
func velocityArrows(in *playback.Instance, hidden []bool) (arrows []arrow) {
	var shown []int
	for i := range in.Effect().Emitters {
		if !isHidden(hidden, i) && in.Count(i) > 0 {
			shown = append(shown, i)
		}
	}
	for _, i := range shown {
		share, every := max(mostArrows/len(shown), 1), 1
		for in.Count(i) > every*share {
			every *= 2
		}
		for s := range particlesample.All(in, i) {
			if s.ID%uint64(every) == 0 && visible(&s) && len(arrows) < mostArrows {
				arrows = append(arrows, arrow{orbit.FromVec3(s.Position), orbit.FromVec3(s.Velocity).Times(arrowSeconds)})
			}
		}
	}
	return arrows
}

// fieldArrows samples an emitter's forces on a grid across the view: at the depth of its target,
// or in the plane of a 2D effect. The strongest arrow nearly spans a cell, and the others go by the
// root of their strength, lest one sample beside an attractor shrink the rest to nothing.
func fieldArrows(in *playback.Instance, emitter int, screen orbit.Screen) (arrows []arrow) {
	cell := max(minArrowSpacing, math.Sqrt(screen.Width*screen.Height/mostArrows))
	strongest := 0.0
	columns, rows := math.Floor(screen.Width/cell), math.Floor(screen.Height/cell)
	for row := 0.5; row < rows; row++ {
		for column := 0.5; column < columns; column++ {
			point := orbit.Point{X: screen.Width/2 + (column-columns/2)*cell, Y: screen.Height/2 + (row-rows/2)*cell}
			at, ok := screen.Under(point), true
			if in.Effect().Dimensions == 2 {
				at, ok = screen.OnPlane(point, orbit.Vector{}, orbit.Vector{0, 0, 1})
			}
			if push := orbit.VectorOf(particlesample.AccelerationAt(in, emitter, at.Float32())); ok && push.Length() > 0 {
				arrows = append(arrows, arrow{at, push})
				strongest = max(strongest, push.Length())
			}
		}
	}
	for i, a := range arrows {
		arrows[i].along = a.along.Unit().Times(0.8 * cell * screen.PixelAt(a.from) * math.Sqrt(a.along.Length()/strongest))
	}
	return arrows
}
