package engine

import "testing"

func TestRadialPullIsOutwardsAndTangentialAnticlockwise(t *testing.T) {
	s, p := launch(t, Options{RadialAcceleration: Exactly(4), TangentialAcceleration: Exactly(8)}, Vec3{X: 3}, Vec3{})
	s.Step(0.25)
	nearVec(t, "velocity", p.Velocity(), Vec3{X: 1, Z: -2})
}
