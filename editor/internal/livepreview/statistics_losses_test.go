package livepreview

import "testing"

func TestLossesAreCountedForEachEmitterUpToThePlayhead(t *testing.T) {
	play(t, `{duration: 2, emitters: [{name: a, lifetime: 5, rate: 60, capacity: 10, overflow: drop}, {name: b, lifetime: 5, rate: 60, capacity: 20}]}`, nil, func(r *rig) {
		r.Scrub(1)
		for _, game := range []GameTiming{{}, {Rate: 30}} {
			r.SetGameTiming(game)
			r.settle()
			got := r.Statistics()
			if got.Emitters["a"].Losses != (Losses{Dropped: 50}) || got.Emitters["b"].Losses != (Losses{Replaced: 40}) || got.Losses != (Losses{50, 40}) {
				t.Errorf("as %+v the statistics are %+v", game, got)
			}
		}
	})
}
