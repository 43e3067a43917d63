package engine

import "testing"

func TestAParticleAtRestKeepsItsLastHeading(t *testing.T) {
	s, p := launch(t, Options{Lifetime: forever, Thrust: Exactly(-50), KeepsHeading: true}, Vec3{}, Vec3{X: 3, Y: 4})
	run(s, 4, 0.25)
	nearVec(t, "velocity", p.Velocity(), Vec3{})
	b := Buffers{Extras: ExtraMotion}
	s.Fill(&b, 0, 1, 1)
	nearVec(t, "heading", Vec3{b.VX[0], b.VY[0], b.VZ[0]}.Unit(), Vec3{X: 0.6, Y: 0.8})
}
