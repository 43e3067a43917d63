package engine

import "testing"

func TestEndRadiusIsReachedSteadily(t *testing.T) {
	s := start(t, Options{Lifetime: Exactly(2), Shape: Shape{Kind: ShapeSphere, Edge: true}, EndRadius: Exactly(5)})
	p := emitOne(s)
	run(s, 4, 0.25)
	near(t, "distance at half its life", p.Position().Length(), 3)
}
