package engine

import "testing"

func TestMotionOverLifeAndTheSpeedLimit(t *testing.T) {
	for name, c := range map[string]struct {
		options            Options
		position, velocity Vec3
	}{
		"velocity 2t":     {Options{VelocityOverLife: AxisTables{rising(4)}}, Vec3{X: 1}, Vec3{}},
		"acceleration 6t": {Options{AccelerationOverLife: AxisTables{1: rising(12)}}, Vec3{Y: 1}, Vec3{Y: 3}},
		"a limited fall":  {Options{Gravity: Vec3{Y: -4}, MaxSpeed: 2}, Vec3{Y: -1.5}, Vec3{Y: -2}},
		"a limited birth": {Options{Velocity: [3]Range{Exactly(30), Exactly(40)}, MaxSpeed: 5}, Vec3{X: 3, Y: 4}, Vec3{X: 3, Y: 4}},
		"against a wall": {
			Options{VelocityOverLife: AxisTables{rising(4), nil, rising(4)}, Colliders: []Collider{{Position: Vec3{X: 0.5}, Normal: Vec3{X: -1}}}},
			Vec3{X: 0.5, Z: 1}, Vec3{},
		},
	} {
		c.options.Lifetime = Exactly(2)
		s := start(t, c.options)
		p := emitOne(s)
		run(s, 1000, 0.001)
		within(t, name+": error in position", p.Position().Sub(c.position).Length(), 0, 0.003)
		within(t, name+": error in velocity", p.Velocity().Sub(c.velocity).Length(), 0, 0.001)
	}
}
