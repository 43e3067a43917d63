package engine

import (
	"math"
	"testing"
)

func TestAChildCirclesWhereItsParentSetItOff(t *testing.T) {
	for name, c := range map[string]struct {
		options Options
		want    Vec3
	}{
		"orbit":           {Options{Orbit: Exactly(math.Pi / 2)}, Vec3{Z: -1}},
		"radial speed":    {Options{RadialSpeed: Exactly(2)}, Vec3{X: 3}},
		"radial pull":     {Options{RadialAcceleration: Exactly(2)}, Vec3{X: 3}},
		"tangential pull": {Options{TangentialAcceleration: Exactly(2)}, Vec3{X: 1, Z: -2}},
	} {
		c.options.Lifetime, c.options.Shape = forever, Shape{Kind: ShapeCircle, Edge: true, Arc: Exactly(0)}
		s, hubs := start(t, c.options), []Vec3{{X: -10, Z: 4}, {Y: 7}, {}}
		s.EmitFrom(Parent{Position: hubs[0], Places: true}, 1)
		s.EmitFrom(Parent{Position: hubs[1], Places: true}, 1)
		s.Emit(1, nil)
		s.Step(1)
		for p := range s.Particles() {
			nearVec(t, name, p.Position(), hubs[p.ID()].Add(c.want))
		}
	}
}
