package timeline

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestBarsAndDiamondsFollowStartAndLength(t *testing.T) {
	fx, e := &effect.Effect{Duration: 2, Loop: true}, &effect.Emitter{Start: 0.5, Length: 1}
	if got, want := barsOf(fx, e, 3, 0.01), []bar{{0.5, 1.5}, {2.5, 3}}; !slices.Equal(got, want) {
		t.Errorf("bars are %v, want %v", got, want)
	}
	burst := effect.Burst{Time: 0.25, Interval: 0.5, Cycles: 9}
	if got, want := firingsOf(burst, fx, e, 3, 0.01), []firing{{0.75, false}, {1.25, true}, {2.75, true}}; !slices.Equal(got, want) {
		t.Errorf("firings are %v, want %v", got, want)
	}
	burst.Trigger = "hit"
	if got := firingsOf(burst, fx, e, 3, 0.01); len(got) > 0 {
		t.Errorf("a triggered burst has diamonds at %v", got)
	}
}

func TestBarsAndDiamondsRepeatWithTheHold(t *testing.T) {
	fx, e := &effect.Effect{Duration: 3, Hold: &effect.Hold{Start: 1, End: 2}}, &effect.Emitter{Start: 0.5, Length: 1}
	if got, want := barsOf(fx, e, 4, 0.01), []bar{{0.5, 1.5}, {2, 2.5}, {3, 3.5}}; !slices.Equal(got, want) {
		t.Errorf("bars are %v, want %v", got, want)
	}
	burst := effect.Burst{Interval: 0.75, Cycles: 9}
	if got, want := firingsOf(burst, fx, e, 4, 0.01), []firing{{0.5, false}, {1.25, true}, {2.25, true}, {3.25, true}}; !slices.Equal(got, want) {
		t.Errorf("firings are %v, want %v", got, want)
	}
}

func TestNoIntervalOrZoomGivesEndlessFirings(t *testing.T) {
	fx, e := &effect.Effect{Duration: 2, Loop: true}, &effect.Emitter{}
	vast := effect.Burst{Time: 0.5, Interval: 1e9, Cycles: 3}
	if got, want := firingsOf(vast, fx, e, 4, 0.01), []firing{{0.5, false}, {2.5, true}}; !slices.Equal(got, want) {
		t.Errorf("a vast interval fires at %v, want %v", got, want)
	}
	for _, interval := range []float64{0, 1e-12, 1e-3, 1, 1e9} {
		for _, gap := range []float64{0, 1e-9, 0.01} {
			burst := effect.Burst{Interval: interval, Cycles: 1e9}
			if got := len(firingsOf(burst, fx, e, 1e6, gap)); got == 0 || got > 100_001 {
				t.Errorf("interval %v and gap %v give %d firings", interval, gap, got)
			}
		}
	}
}
