package engine

import "testing"

func TestOwnAccelerationAddsToGravity(t *testing.T) {
	s := start(t, Options{Lifetime: forever, Gravity: Vec3{Y: -10}, Acceleration: [3]Range{Exactly(2), Exactly(4)}})
	p := emitOne(s)
	run(s, 4, 0.25)
	nearVec(t, "velocity after a second", p.Velocity(), Vec3{X: 2, Y: -6})
}
