package engine

import (
	"math"
	"testing"
)

func TestSpinKeepsItsPaceForDays(t *testing.T) {
	s := start(t, Options{Lifetime: forever, AngularVelocity: Exactly(math.Pi / 2)})
	p := emitOne(s)
	playForDays(s)
	for range 300 {
		before := float64(p.Rotation())
		s.Step(tick)
		within(t, "turn in a step", math.Remainder(float64(p.Rotation())-before, 2*math.Pi), math.Pi/2*tick, 1e-6)
		var b Buffers
		s.Fill(&b, 0, 1, 0.5)
		within(t, "half a step back", p.Rotation()-b.Rotation[0], math.Pi/4*tick, 1e-6)
	}
}

func TestAnOldAngleDoesNotDrift(t *testing.T) {
	s := start(t, Options{Lifetime: forever, AngularVelocity: Exactly(1.5)})
	p := emitOne(s)
	p.SetAge(fourDays)
	run(s, 1000*60, tick)
	within(t, "angle", math.Remainder(float64(p.Rotation())-1500, 2*math.Pi), 0, 1e-6)
}
