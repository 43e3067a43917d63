package designer

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestRotationIsDirKeepsTheAngleOfTheLaunch(t *testing.T) {
	const gravity = -100.0
	for pairs, c := range map[string]struct{ flip, turn float64 }{
		"speed=100":                  {1, 0},
		"speed=-100":                 {1, 0},
		"speed=100 yCoordFlipped=-1": {-1, 0},
		"speed=100 rotationEnd=80":   {1, -40},
	} {
		d, _ := converted(t, Cocos, "rotationIsDir=1 angle=60 angleVariance=50 gravityy=-100 "+pairs)
		for _, p := range drafttest.Particles(t, d, 1) {
			age := float64(p.Age)
			launch := math.Atan2(c.flip*float64(p.Velocity[1])-gravity*age, c.flip*float64(p.Velocity[0])) * 180 / math.Pi
			if want := launch + c.turn*age; math.Abs(math.Remainder(float64(p.Rotation)-want, 360)) > 0.5 {
				t.Fatalf("%s: turned by %g°, want %.1f°", pairs, p.Rotation, want)
			}
		}
	}
}
