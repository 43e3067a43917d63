package engine

import (
	"image/color"
	"testing"
)

func TestEachParticleIsHalfwayToItsEndsAtHalfItsLife(t *testing.T) {
	for _, life := range []float32{0.5, 4} {
		s := start(t, Options{
			Dimensions: 2, Lifetime: Exactly(life), Shape: Shape{Kind: ShapeCircle, Edge: true, Radius: Exactly(10)},
			Orbit: Exactly(1), Rotation: Exactly(1), EndRadius: Exactly(2), EndRotation: Exactly(3),
		})
		p := emitOne(s)
		run(s, 8, float64(life)/16)
		within(t, "radius", p.Position().Length(), 6, 1e-3)
		within(t, "rotation", p.Rotation(), 2, 1e-4)
	}
}

func TestTintVarianceMovesEachChannelOnItsOwnAndClamps(t *testing.T) {
	const count = 1000
	s := start(t, Options{
		Capacity: count, Tint: SolidTint(color.NRGBA{R: 100, G: 100, B: 255, A: 200}), TintVariance: SolidTint(color.NRGBA{R: 50, G: 50, B: 100}),
	})
	var opposed, full float64
	for range count {
		c := emitOne(s).Tint()
		if c.R < 50 || c.R > 150 || c.B < 155 || c.A != 200 {
			t.Fatalf("%v is outside the variance", c)
		}
		if c.R < 100 != (c.G < 100) {
			opposed++
		}
		if c.B == 255 {
			full++
		}
	}
	within(t, "share whose red and green stray opposite ways", opposed/count, 0.5, 0.06)
	within(t, "share whose blue is clamped", full/count, 0.5, 0.06)
}
