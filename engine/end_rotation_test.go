package engine

import "testing"

func TestEndRotationAddsToTheSpin(t *testing.T) {
	s := start(t, Options{Lifetime: Exactly(2), Rotation: Exactly(1), EndRotation: Exactly(5), AngularVelocity: Exactly(0.5)})
	p := emitOne(s)
	run(s, 4, 0.25)
	near(t, "rotation at half its life", p.Rotation(), 3.5)
}
