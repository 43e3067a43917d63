package timeline

import (
	"fmt"
	"testing"
)

func TestALifeChildsTrackIsOneParentsLife(t *testing.T) {
	fx, r := rowOf(t, `{duration: 1, loop: true, emitters: [{name: a, rate: 1, lifetime: [2, 3], subEmitters: [{emitter: b, event: life}]},
		{name: b, rate: 1, start: 0.5, bursts: [{time: 1}]}]}`, 1)
	if got := fmt.Sprint(r.bars(r.timing, r.shown), r.firings(r.shown.Bursts[0], r.timing, r.shown)); got != "[{0.5 3}] [{1.5 false}]" {
		t.Errorf("its bars and bursts are %s", got)
	}
	if moved, _ := (dragTarget{part: barEnd, emitter: 1, time: 3}).moved(fx, -0.5, 0.05); moved.Emitters[1].Length != 2 {
		t.Errorf("with its end dragged past the effect's, its length is %v, want 2", moved.Emitters[1].Length)
	}
}
