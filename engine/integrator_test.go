package engine

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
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

var (
	pureRed, pureBlue = color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	redToBlue         = curves.Gradient{Stops: []curves.Stop{{Time: 0, Color: pureRed}, {Time: 1, Color: pureBlue}}}.Bake()
)
