package engine

import (
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func TestMinAliveHoldsOnlyWhileTheEmitterIsActive(t *testing.T) {
	s := start(t, Options{Lifetime: Exactly(0.2), MinAlive: 5, Start: 0.5, Length: 1, Duration: 3})
	for step := 1; step <= 20; step++ {
		s.Step(0.1)
		want := 0
		if step > 5 && step <= 15 {
			want = 5
		}
		equal(t, "live count", len(ids(s)), want)
	}
}

func TestMinAliveNeverReplacesParticles(t *testing.T) {
	s := start(t, Options{MinAlive: 5, Capacity: 2})
	run(s, 3, tick)
	same(t, "ids", ids(s), 0, 1)
}

func TestLifetimeOverTimeShortensLaterLives(t *testing.T) {
	s := start(t, Options{Duration: 2, Lifetime: Exactly(4), LifetimeOverTime: curves.Even(curves.Linear, 1, 0)})
	run(s, 30, tick)
	within(t, "lifetime a quarter of the way", emitOne(s).Lifetime(), 3, 1e-5)
}
