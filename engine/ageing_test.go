package engine

import (
	"math"
	"testing"
)

const fourDays = 96 * 3600

// playForDays takes long steps to a great age, and then enough short ones for the old to be rebased.
func playForDays(s *Simulation) {
	run(s, fourDays/300, 300)
	run(s, 300, tick)
}

func TestLoopingFramesKeepTimeForDays(t *testing.T) {
	s := start(t, Options{Lifetime: forever, FrameSequence: []int{0, 1, 2, 3}, FrameDuration: Exactly(1.0 / 64), FrameLoop: true})
	p := emitOne(s)
	run(s, fourDays/300, 300)
	for step := 1; step < 9; step++ {
		s.Step(1.0 / 64)
		equal(t, "frame", p.Frame(), step%4)
	}
}

func TestAnOldOrbitKeepsItsRadius(t *testing.T) {
	for _, pace := range []float32{1, math.Pi / 2, 5} {
		s := start(t, Options{Lifetime: forever, Orbit: Exactly(pace)})
		p := emitOne(s)
		p.SetPosition(Vec3{X: 1})
		p.SetAge(fourDays)
		run(s, 50_000, tick)
		within(t, "radius", p.Position().Length(), 1, 5e-5)
	}
}

func TestMarksAndTilesKeepTheirSpacingForDays(t *testing.T) {
	options := Options{Lifetime: forever, Trail: Trail{Points: 3, Interval: tick}}
	options.Paths = []Path{{PerUnit: 10}}
	s := start(t, options)
	p := emitOne(s)
	// It goes to and fro, so that only its distance grows.
	for step := range 1200 {
		p.SetVelocity(Vec3{X: float32(3 * (1 - 2*(step%2)))})
		s.Step(300)
	}
	p.SetVelocity(Vec3{X: 0.6})
	run(s, 300, tick)
	marks := 0
	for range 600 {
		s.Step(tick)
		marks += len(s.Events())
	}
	within(t, "marks in 6 units", float64(marks), 60, 1)

	var b Bands
	s.FillTrails(&b, 0, 1, 1)
	within(t, "length of the trail", b.Distances[len(b.Distances)-1]-b.Distances[0], 0.6*2*tick, 1e-4)
}
