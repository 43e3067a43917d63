package engine

import "testing"

func TestThrustActsAlongThePath(t *testing.T) {
	for name, c := range map[string]struct {
		options     Options
		start, want Vec3 // velocities, one second apart
	}{
		"speeds up":               {Options{Thrust: Exactly(5)}, Vec3{X: 3, Y: 4}, Vec3{X: 6, Y: 8}},
		"brakes":                  {Options{Thrust: Exactly(-5)}, Vec3{X: 6, Y: 8}, Vec3{X: 3, Y: 4}},
		"never reverses":          {Options{Thrust: Exactly(-50)}, Vec3{X: 3}, Vec3{}},
		"holds against a pull":    {Options{Thrust: Exactly(-5), Gravity: Vec3{Y: -4}}, Vec3{}, Vec3{}},
		"yields to a harder pull": {Options{Thrust: Exactly(-5), Gravity: Vec3{Y: -7}}, Vec3{}, Vec3{Y: -2}},
		"has no way at rest":      {Options{Thrust: Exactly(5)}, Vec3{}, Vec3{}},
		"follows its curve":       {Options{Thrust: Exactly(5), ThrustOverLife: straight(2, 2).Bake()}, Vec3{X: 1}, Vec3{X: 11}},
	} {
		c.options.Lifetime = Exactly(2)
		s, p := launch(t, c.options, Vec3{}, c.start)
		run(s, 4, 0.25)
		nearVec(t, name, p.Velocity(), c.want)
	}
}
