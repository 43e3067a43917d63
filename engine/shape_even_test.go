package engine

import (
	"math"
	"testing"
)

func TestEvenShapesSpaceTheirBirths(t *testing.T) {
	burst := func(count int) []Burst { return []Burst{{Count: count}} }
	for name, c := range map[string]struct {
		options Options
		want    []Vec3
	}{
		"a ring":      {Options{Bursts: burst(4), Shape: Shape{Kind: ShapeCircle, Edge: true}}, []Vec3{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}},
		"an arc":      {Options{Bursts: burst(3), Shape: Shape{Kind: ShapeCircle, Edge: true, Arc: Exactly(math.Pi)}}, []Vec3{{X: 1}, {Y: 1}, {X: -1}}},
		"a line":      {Options{Bursts: burst(3), Shape: Shape{Kind: ShapeLine}}, []Vec3{{X: -0.5}, {}, {X: 0.5}}},
		"a lone one":  {Options{Bursts: burst(1), Shape: Shape{Kind: ShapeLine}}, []Vec3{{}}},
		"rate's arms": {Options{Rate: 3, Shape: Shape{Kind: ShapeCircle, Edge: true, EvenCount: 2}}, []Vec3{{X: 1}, {X: -1}, {X: 1}}},
	} {
		c.options.Dimensions = 2
		c.options.Lifetime = forever
		c.options.Shape.Even = true
		s := start(t, c.options)
		run(s, 60, tick)
		equal(t, name+": count", s.Count(), len(c.want))
		for p := range s.Particles() {
			nearVec(t, name, p.Position(), c.want[p.ID()])
		}
	}
}
