package engine

import (
	"fmt"
	"testing"
)

func TestASmallStoreMovesAsItDoesThroughTheIntegrator(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		for _, c := range []struct {
			name         string
			x, speed, up float32
		}{
			{"near", 0, 8, -10}, {"far", 5000, 8, -10}, {"far and scattered", 5000, 400, -10},
			{"near and out of range", 0, 1e11, 1e12}, {"far and out of range", 5000, 1e11, 1e12},
		} {
			t.Run(fmt.Sprint(c.name, dimensions), func(t *testing.T) {
				options := Options{
					Dimensions: dimensions, Rate: 70, Lifetime: Between(1, 2), Speed: Between(0, c.speed), Gravity: Vec3{Y: c.up},
					Drag: Exactly(0.5), Shape: Shape{Kind: ShapeSphere, Radius: Exactly(1)},
				}
				dt := tick
				if c.up > 0 {
					options.Drag, options.Lifetime, options.Rate, dt = Range{}, forever, 0.001, 1000
				}
				quick := start(t, options)
				// A collider that nothing reaches keeps the integrator at work.
				options.Colliders = []Collider{{Kind: ColliderSphere, Radius: 1e-3, Position: Vec3{X: -1e6, Y: -1e6}}}
				general := start(t, options)
				for _, s := range []*Simulation{quick, general} {
					s.Teleport(Transform{Position: Vec3{X: c.x}})
					run(s, 150, dt)
				}
				equal(t, "there are particles", quick.Count() > 50, true)
				sameParticles(t, quick, general)
			})
		}
	}
}

func TestNewbornsFollowAChangeAfterManyAlike(t *testing.T) {
	options := Options{Rate: 60, Lifetime: forever, Size: Exactly(2)}
	for name, c := range map[string]struct {
		change func(s *Simulation)
		width  float32
	}{
		"of scale": {func(s *Simulation) { s.SetTransform(Transform{Scale: 3}) }, 6},
		"of options": {func(s *Simulation) {
			changed := options
			changed.Size = Exactly(5)
			equal(t, "the error", s.SetOptions(changed), nil)
		}, 5},
		"to a lone particle": {func(s *Simulation) {
			s.Clear()
			s.Emit(1, nil)
			s.store.setFloat(width, 0, 9)
		}, 2},
		"to one of many": {func(s *Simulation) { s.store.setFloat(width, 0, 9) }, 2},
	} {
		s := start(t, options)
		run(s, 10, tick)
		c.change(s)
		run(s, 1, tick)
		equal(t, name, s.store.float(width, s.Count()-1), c.width)
	}
}
