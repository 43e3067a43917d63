package engine

import "testing"

func TestALonePlaneGivesTheBitsOfThePathForAnySolids(t *testing.T) {
	slope := Collider{Position: Vec3{Y: -0.2}, Normal: Vec3{1, 3, -0.5}, Bounce: 0.4, Friction: 0.3}
	for name, c := range map[string]struct {
		plane Collider
		spin  Range
	}{
		"dead floor":             {},
		"springy floor":          {plane: Collider{Bounce: 0.6, Margin: 0.1}},
		"sticky floor":           {plane: Collider{Friction: 1}},
		"ceiling":                {plane: Collider{Normal: Vec3{Y: -1}, Bounce: 1}},
		"rough slope":            {plane: slope},
		"rough slope, with spin": {slope, Between(-3, 3)},
	} {
		t.Run(name, func(t *testing.T) {
			options := Options{
				Capacity: 3000, Rate: 1000, Lifetime: Between(1, 2), Shape: Shape{Kind: ShapeSphere, Radius: Exactly(0.5)},
				Speed: Between(0, 4), AngularVelocity: c.spin, Gravity: Vec3{Y: -10}, Colliders: []Collider{c.plane},
			}
			options.Acceleration[0] = Between(-1, 1)
			quick := start(t, options)
			options.Colliders = []Collider{c.plane, {Position: Vec3{Y: -1000}}}
			general := start(t, options)
			if !takesPlanePath(quick) || takesPlanePath(general) {
				t.Fatal("the two do not take different paths")
			}
			for range 10 {
				run(quick, 10, tick)
				run(general, 10, tick)
				sameParticles(t, quick, general)
			}
		})
	}
}

func takesPlanePath(s *Simulation) bool {
	defer s.returnWorkspace()
	collisions := &s.workspace().integrator.collisions
	collisions.measureSolids()
	return collisions.lonePlane() != nil
}
