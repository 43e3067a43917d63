package engine

import (
	"math"
	"testing"
)

func TestAShiftHomeEndsTheFloatingOriginAndKeepsItsPrecision(t *testing.T) {
	const away = 100_000
	s, err := New(Options{Lifetime: Exactly(9), Velocity: [3]Range{Exactly(0.001)}})
	if err != nil {
		t.Fatal(err)
	}
	s.Teleport(Transform{Position: Vec3{X: away}})
	s.Emit(1, nil)
	for range 60 {
		s.Step(1.0 / 60)
	}
	if !s.state.far {
		t.Fatal("want a floating origin")
	}
	s.Shift(Vec3{X: -away})
	for range 60 {
		s.Step(1.0 / 60)
	}
	if x := s.Buffers().X[0]; s.state.far || math.Abs(float64(x)-0.002) > 1e-6 {
		t.Errorf("far is %v and x is %v, want false and 0.002", s.state.far, x)
	}
}
