package player

import (
	"fmt"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

func vec(v [3]float32) engine.Vec3 { return engine.Vec3{X: v[0], Y: v[1], Z: v[2]} }

func TestParticlesBornOnTheCentreLeaveInEveryDirection(t *testing.T) {
	// A push of 2 u/s² takes a particle 61/60 in sixty steps.
	for push, distance := range map[string]float64{
		"radialSpeed: 2":                       2,
		"radialSpeed: 2, smoothEmission: true": 2,
		"radialSpeed: 2, orbit: 90":            2,
		"endRadius: 4":                         2,
		"radialAcceleration: 2":                61.0 / 60,
		"forces: [{type: radial, falloff: constant, strength: 2, position: {x: 1}}]":  61.0 / 60,
		"forces: [{type: radial, minDistance: 10, strength: 200, position: {x: 1}}]":  61.0 / 60,
		"forces: [{type: radial, falloff: constant, strength: -2, position: {x: 1}}]": 0,
		"radialSpeed: -2":        0,
		"radialAcceleration: -2": 0,
	} {
		for _, space := range []string{"world", "local"} {
			for dimensions := 2; dimensions <= 3; dimensions++ {
				what := fmt.Sprint(push, ", ", space, ", in ", dimensions)
				place := engine.Transform{Position: engine.Vec3{X: 7, Y: 3}, Orientation: engine.Euler(0, 0, 0.7)}
				in := start(t, fmt.Sprintf(`{dimensions: %d, emitters: [{name: a, space: %s, position: {x: 1}, bursts: [{count: 400}], lifetime: 2, %s}]}`,
					dimensions, space, push), Placed(place))
				run(in, 1)
				var sum engine.Vec3
				for _, p := range particles(in, 0) {
					out := vec(p.Position).Sub(place.Point(engine.Vec3{X: 1}))
					if distance > 0 {
						near(t, what+": distance", out.Length(), distance, 2e-3)
					} else {
						// An attractor may rock one that rounding has put beside it.
						near(t, what+": distance", out.Length(), 0, 0.01)
					}
					sum = sum.Add(out)
				}
				near(t, what+": mean place", sum.Length()/400, 0, 0.01+0.15*distance)
			}
		}
	}
}

func TestASwirlTakesParticlesOffItsCentre(t *testing.T) {
	for _, push := range []string{"tangentialAcceleration: 2", "forces: [{type: vortex}]", "radialSpeed: 2, gravity: {y: -10}"} {
		in := start(t, `emitters: [{name: a, bursts: [{count: 400}], lifetime: 2, `+push+`}]`)
		run(in, 0.5)
		var quarters [4]int
		for _, p := range particles(in, 0) {
			if x, z := p.Position[0], p.Position[2]; x*x+z*z > 1e-6 {
				quarters[boolToInt(x > 0)+2*boolToInt(z > 0)]++
			}
		}
		for _, count := range quarters {
			near(t, push+": particles in a quarter", float64(count), 100, 35)
		}
	}
}

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}
