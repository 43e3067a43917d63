package engine

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func TestRibbonBreaksWhereTheEmitterDidNotTravel(t *testing.T) {
	for name, c := range map[string]struct {
		act  func(*Simulation)
		want int
	}{
		"a move":          {func(s *Simulation) { s.SetTransform(Transform{Position: Vec3{X: 9}}) }, 1},
		"a teleport":      {func(s *Simulation) { s.Teleport(Transform{Position: Vec3{X: 9}}) }, 2},
		"stop and resume": {func(s *Simulation) { s.SetEmitting(false); s.Step(tick); s.SetEmitting(true) }, 2},
	} {
		s := start(t, Options{Rate: 60, Ribbon: true})
		run(s, 5, tick)
		c.act(s)
		run(s, 5, tick)
		equal(t, "pieces after "+name, len(pieces(s)), c.want)
	}
}

func TestRibbonBreaksWhereAnOpenPathLoops(t *testing.T) {
	options := Options{Rate: 200, SmoothEmission: true, Duration: 0.51, Loop: true, Ribbon: true}
	options.Pose.PositionOverTime[0] = curves.Even(curves.Linear, 0, 1)
	s := start(t, options)
	run(s, 45, tick)
	equal(t, "pieces", len(pieces(s)), 2)
	for _, line := range pieces(s) {
		equal(t, "runs one way", slices.IsSortedFunc(line, func(a, b Vec3) int { return int(1e4 * (a.X - b.X)) }), true)
	}
}
