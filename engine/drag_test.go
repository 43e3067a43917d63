package engine

import (
	"math"
	"testing"
)

func TestDragAndAirDragAddUp(t *testing.T) {
	s, p := launch(t, Options{Lifetime: forever, Drag: Exactly(0.5), AirDrag: 1.5}, Vec3{}, Vec3{X: 3})
	run(s, 4, 0.25)
	near(t, "speed after a second", p.Velocity().X, 3*math.Exp(-2))
}
