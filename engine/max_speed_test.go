package engine

import "testing"

func TestMaxSpeedHoldsAtBirthAndAgainstGravity(t *testing.T) {
	s := start(t, Options{Lifetime: forever, Speed: Exactly(9), Gravity: Vec3{Y: 100}, MaxSpeed: 2})
	p := emitOne(s)
	nearVec(t, "velocity at birth", p.Velocity(), Vec3{Y: 2})
	run(s, 4, 0.25)
	nearVec(t, "position after a second", p.Position(), Vec3{Y: 2})
}
