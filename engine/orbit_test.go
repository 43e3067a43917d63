package engine

import (
	"math"
	"testing"
)

func TestMotionAboutTheEmitter(t *testing.T) {
	for dimensions, round := range map[int]Vec3{2: {Y: 1}, 3: {Z: -1}} {
		for name, c := range map[string]struct {
			options     Options
			out, around float32 // after one step of 1 s from 2 units out
		}{
			"radial acceleration":     {Options{RadialAcceleration: Exactly(3)}, 5, 0},
			"tangential acceleration": {Options{TangentialAcceleration: Exactly(3)}, 2, 3},
			"orbit":                   {Options{Orbit: Exactly(math.Pi / 2)}, 0, 2},
			"spiral":                  {Options{Orbit: Exactly(math.Pi), RadialSpeed: Exactly(1)}, -3, 0},
			"stops at the hub":        {Options{RadialSpeed: Exactly(-9)}, 0, 0},
		} {
			c.options.Dimensions = dimensions
			s, p := launch(t, c.options, Vec3{X: 7}, Vec3{})
			s.SetTransform(atX(5))
			s.Step(1)
			nearVec(t, name, p.Position(), Vec3{X: 5 + c.out}.Add(round.Scale(c.around)))
		}
	}
}
