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

func TestRandomAppearancesComeInTheirShares(t *testing.T) {
	const count = 4000
	frameIs := func(frame uint16) func(*Buffers, int) bool {
		return func(b *Buffers, i int) bool { return b.Frame[i] == frame }
	}
	for name, c := range map[string]struct {
		options Options
		has     func(b *Buffers, i int) bool
		share   float64
	}{
		"palette":        {Options{Palette: []color.NRGBA{white, white, pureRed}}, func(b *Buffers, i int) bool { return b.Tint[i] == pureRed }, 1.0 / 3},
		"flip":           {Options{FlipX: 0.25, EndSize: Exactly(9)}, func(b *Buffers, i int) bool { return b.Width[i] == -5 && b.Height[i] == 5 }, 0.25},
		"both flips":     {Options{FlipX: 0.5, FlipY: 0.5}, func(b *Buffers, i int) bool { return b.Width[i] < 0 && b.Height[i] < 0 }, 0.25},
		"start frame":    {Options{StartFrame: Between(2, 5)}, frameIs(5), 0.25},
		"start entry":    {Options{StartFrame: Between(1, 2), FrameSequence: []int{7, 8, 9}, FrameDuration: Exactly(0.4), FrameLoop: true}, frameIs(7), 0.5},
		"other sequence": {Options{FrameSequence: []int{1}, OtherSequences: [][]int{{2}, {3, 4}}}, frameIs(4), 1.0 / 3},
	} {
		c.options.Capacity = count
		s := start(t, c.options)
		s.Emit(count, nil)
		s.Step(0.5)
		b, found := s.Buffers(), 0.0
		for i := range b.Len() {
			if c.has(b, i) {
				found++
			}
		}
		within(t, name, found/count, c.share, 0.03)
	}
}
