package engine

import "testing"

func TestAccelerationOverLifeGivesItsIntegral(t *testing.T) {
	s := start(t, Options{Lifetime: Exactly(2), AccelerationOverLife: AxisTables{straight(0, 8).Bake()}})
	p := emitOne(s)
	run(s, 4, 0.25)
	nearVec(t, "velocity at half its life", p.Velocity(), Vec3{X: 2})
}
