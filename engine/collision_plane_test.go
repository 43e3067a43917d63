package engine

import "testing"

func TestALonePlaneGivesTheBitsOfThePathForAnySolids(t *testing.T) {
	for name, plane := range map[string]Collider{
		"dead floor":    {},
		"springy floor": {Bounce: 0.6, Margin: 0.1},
		"rough slope":   {Position: Vec3{Y: -0.2}, Normal: Vec3{1, 3, -0.5}, Bounce: 0.4, Friction: 0.3},
	} {
		t.Run(name, func(t *testing.T) {
			options := Options{
				Capacity: 3000, Rate: 1000, Lifetime: Between(1, 2), Shape: Shape{Kind: Sphere, Radius: Exactly(0.5)},
				Speed: Between(0, 4), AngularVelocity: Between(-3, 3), Gravity: Vec3{Y: -10}, Colliders: []Collider{plane},
			}
			options.Acceleration[0] = Between(-1, 1)
			quick := start(t, options)
			options.Colliders = []Collider{plane, {Position: Vec3{Y: -1000}}}
			general := start(t, options)
			if quick.lonePlane() == nil || general.lonePlane() != nil {
				t.Fatal("the two do not take different paths")
			}
			run(quick, 100, tick)
			run(general, 100, tick)
			sameParticles(t, quick, general)
		})
	}
}
