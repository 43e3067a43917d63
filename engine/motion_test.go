package engine

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

func TestCurvesOverLifeGiveTheirIntegrals(t *testing.T) {
	ramp := straight(0, 2).Bake() // over the first half of a life of 2 s, its integral is 1/2
	for name, c := range map[string]struct {
		options Options
		read    func(Particle) float32
		want    float64
	}{
		"speed": {Options{SpeedOverLife: ramp}, func(p Particle) float32 { return p.Position().X }, 2},
		"spin":  {Options{SpinOverLife: ramp, AngularVelocity: Exactly(6)}, Particle.Rotation, 3},
		"drag":  {Options{DragOverLife: ramp, Drag: Exactly(2), AirDrag: 1}, func(p Particle) float32 { return p.Velocity().X }, 4 * math.Exp(-2)},
	} {
		c.options.Lifetime = Exactly(2)
		s, p := launch(t, c.options, Vec3{}, Vec3{X: 4})
		run(s, 10, 0.1)
		within(t, name, c.read(p), c.want, 1e-4)
	}
}

func TestMotionAboutTheEmitter(t *testing.T) {
	for dimensions, round := range map[int]Vec3{2: {Y: 1}, 3: {Z: -1}} {
		for name, c := range map[string]struct {
			options     Options
			out, around float32 // after one step of 1 s from 2 units out
		}{
			"radial acceleration":     {Options{RadialAcceleration: Exactly(3)}, 5, 0},
			"tangential acceleration": {Options{TangentialAcceleration: Exactly(3)}, 2, 3},
			"orbit":                   {Options{Orbit: Exactly(math.Pi / 2)}, 0, 2},
			"spiral":                  {Options{Orbit: Exactly(math.Pi), RadialSpeed: Exactly(1)}, -3, 0},
			"stops at the hub":        {Options{RadialSpeed: Exactly(-9)}, 0, 0},
		} {
			c.options.Dimensions = dimensions
			s, p := launch(t, c.options, Vec3{X: 7}, Vec3{})
			s.SetTransform(atX(5))
			s.Step(1)
			nearVec(t, name, p.Position(), Vec3{X: 5 + c.out}.Add(round.Scale(c.around)))
		}
	}
}

var (
	pureRed, pureBlue = color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	redToBlue         = curves.Gradient{Stops: []curves.Stop{{Time: 0, Color: pureRed}, {Time: 1, Color: pureBlue}}}.Bake()
)

func TestRandomLooksComeInTheirShares(t *testing.T) {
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

func TestLooksFollowLifeAndSpeed(t *testing.T) {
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
