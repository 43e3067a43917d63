package livepreview

import (
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestStatisticsAreTheSumOfTheirEmitters(t *testing.T) {
	named := func(names ...string) snapshot {
		fx := &effect.Effect{}
		for _, name := range names {
			fx.Emitters = append(fx.Emitters, effect.NewEmitter(name))
		}
		return snapshot{effect: fx}
	}
	var m statsSampler
	m.record(result{snapshot: named("a", "b"), counts: []int{3, 4}, draws: []int{1, 2}, timing: stepTiming{10, []time.Duration{24_000, 74_000}}}, false, time.Time{})
	a, b := EmitterStatistics{Particles: 3, Draws: 1, StepTime: 2 * time.Microsecond}, EmitterStatistics{Particles: 4, Draws: 2, StepTime: 7 * time.Microsecond}
	if got := m.latest; got.Emitters["a"] != a || got.Emitters["b"] != b || got.Particles != 7 || got.Draws != 3 || got.StepTime != 9*time.Microsecond {
		t.Errorf("got %+v", got)
	}
	m.record(result{snapshot: named("b"), counts: []int{4}, draws: []int{2}}, false, time.Time{})
	if got := m.latest; got.Emitters["b"] != b || got.StepTime != b.StepTime {
		t.Errorf("with a deleted and no step since, got %+v", got)
	}
}
