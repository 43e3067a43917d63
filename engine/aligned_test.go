package engine

import (
	"math"
	"testing"
)

func TestTurnAndAlignedFollowTheLaunch(t *testing.T) {
	for name, c := range map[string]struct {
		turn             float32
		aligned          bool
		vx, vy, rotation float64
	}{
		"a quarter turn from up is left": {turn: math.Pi / 2, vx: -1, rotation: 0.25},
		"aligned with up":                {aligned: true, vy: 1, rotation: math.Pi/2 + 0.25},
		"aligned after the turn":         {turn: -math.Pi / 2, aligned: true, vx: 1, rotation: 0.25},
	} {
		sim, err := New(Options{Dimensions: 2, Speed: Exactly(1), Rotation: Exactly(0.25), Aligned: c.aligned, Shape: Shape{Turn: Exactly(c.turn)}})
		if err != nil {
			t.Fatal(err)
		}
		sim.Emit(1, nil)
		v, angle := sim.store.vector(velocityX, 0), sim.store.float(rotation, 0)
		if math.Abs(float64(v.X)-c.vx)+math.Abs(float64(v.Y)-c.vy)+math.Abs(float64(angle)-c.rotation) > 1e-4 {
			t.Errorf("%s: velocity %v, rotation %v; want %v, %v and %v", name, v, angle, c.vx, c.vy, c.rotation)
		}
	}
}
