package engine

import (
	"image/color"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

func TestSizeBySpeedCountsAllThatCarriesAParticle(t *testing.T) {
	s := start(t, Options{
		Shape: Shape{Kind: ShapeCircle, Edge: true}, Orbit: Exactly(3), RadialSpeed: Exactly(4), SizeBySpeed: rising(1), FullSpeed: 10,
	})
	s.EmitFrom(Parent{Position: Vec3{X: 20}, Places: true}, 1)
	near(t, "the width at 5 u/s", s.Buffers().Width[0], 0.5)
}

func TestAppearanceFollowsLifeAndSpeed(t *testing.T) {
	quarter := exact.Mix(pureRed, pureBlue, 0.25)
	for name, c := range map[string]struct {
		options Options
		w, h    float64
		tint    color.NRGBA
	}{
		"end size":         {Options{EndSize: Exactly(5)}, 2, 2, white},
		"end size, height": {Options{EndSize: Exactly(5), EndHeight: Exactly(9)}, 2, 3, white},
		"end height alone": {Options{EndHeight: Exactly(9)}, 1, 3, white},
		"end tint":         {Options{Tint: SolidTint(pureRed), EndTint: SolidTint(pureBlue)}, 1, 1, quarter},
		"size by speed":    {Options{SizeBySpeed: straight(0, 8).Bake(), FullSpeed: 20}, 2, 2, white},
		"colour by speed":  {Options{ColorBySpeed: redToBlue, FullSpeed: 2}, 1, 1, pureBlue},
	} {
		c.options.Lifetime = Exactly(4)
		s, _ := launch(t, c.options, Vec3{}, Vec3{3, 4, 0})
		s.Step(1)
		b := s.Buffers()
		near(t, name+": width", b.Width[0], c.w)
		near(t, name+": height", b.Height[0], c.h)
		equal(t, name+": tint", b.Tint[0], c.tint)
	}
}
