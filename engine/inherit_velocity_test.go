package engine

import "testing"

func TestInheritedVelocityIgnoresJumps(t *testing.T) {
	s := start(t, Options{Rate: 10, Duration: 1, Loop: true, Lifetime: forever, Pose: alongX(0, 6), InheritVelocity: Exactly(0.5)})
	run(s, 5, 0.3)
	s.Teleport(atX(50))
	run(s, 5, 0.3)
	equal(t, "count", s.Count(), 30)
	for p := range s.Particles() {
		nearVec(t, "velocity", p.Velocity(), Vec3{X: 3})
	}
}
