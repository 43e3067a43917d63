package player

import (
	"fmt"
	"testing"
)

// pushes all give 10 u/s² along +X, to a particle that is moving that way from near the origin.
var pushes = []string{
	"gravity: {x: 10}",
	"thrust: 10",
	"radialAcceleration: 10, shape: {type: circle, radius: 0.001, from: edge, arc: 0}",
	"accelerationOverLife: {x: 10}",
	"forces: [{type: radial, falloff: constant, strength: 10, position: {x: -1000}}]",
	"forces: [{type: vortex, strength: 1e5, position: {y: 1e4}}]",
	"forces: [{type: wind, strength: 1e-4, velocity: {x: 1e5}}]",
}

func TestEveryForceActsInTheLastPartOfALife(t *testing.T) {
	for _, push := range pushes {
		in := start(t, fmt.Sprintf(`{dimensions: 2, fixedTimeStep: 0.1, emitters: [{name: a, bursts: [{}], velocity: {x: 1}, lifetime: 0.29, events: [{}], %s}]}`, push))
		near(t, push+": speed at death", ofKind(EventDeath, run(in, 1))[0].Velocity.X, 1+10*0.29, 1e-3)
	}
}

func TestEveryForceActsInTheFirstPartOfALife(t *testing.T) {
	for _, push := range pushes {
		in := start(t, fmt.Sprintf(`{dimensions: 2, emitters: [{name: a, rate: 600, smoothEmission: true, velocity: {x: 1}, %s}]}`, push))
		run(in, 0.5)
		equal(t, push+": particles", in.Count(), 300)
		for _, p := range particles(in, 0) {
			near(t, push+": speed", p.Velocity[0], 1+10*float64(p.Age), 1e-3)
		}
	}
}

func TestAKillRadiusActsInAPartOfAStep(t *testing.T) {
	// Born at 0.05, it comes nearest the centre at 0.08.
	in := start(t, `{fixedTimeStep: 0.1, emitters: [{name: a, bursts: [{time: 0.05}], smoothEmission: true, velocity: {x: 100}, events: [{}],
		forces: [{type: radial, strength: 0, killRadius: 0.5, position: {x: 3}}]}]}`)
	deaths := ofKind(EventDeath, run(in, 2))
	equal(t, "deaths", len(deaths), 1)
	near(t, "time", deaths[0].Time, 0.08, 1e-6)
	near(t, "place", deaths[0].Position.X, 3, 1e-4)
}
