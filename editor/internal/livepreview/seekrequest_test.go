package livepreview

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
)

func TestSelectAndSeekMovesToWhereTheEmitterShows(t *testing.T) {
	const burst = "{name: b, rate: 0, lifetime: 0.6, bursts: [{time: 1, count: 9}]}"
	for name, c := range map[string]struct {
		emitter    string
		at, want   float64
		thenScrubs bool
	}{
		"a third into the life of a burst that is over": {burst, 3, 1.2, false},
		"not if it shows already":                       {burst, 1.5, 1.5, false},
		"not if it never shows":                         {"{name: b, rate: 0}", 3, 3, false},
		"not if the user has moved on":                  {burst, 3, 4, true},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, "duration: 5\nemitters: [{name: a, rate: 5}]", nil, func(r *rig) {
				r.Scrub(c.at)
				if _, err := r.workspace.Document().Paste(document.EmittersPath, c.emitter); err != nil {
					r.t.Fatal(err)
				}
				r.workspace.SelectAndSeek(1)
				if c.thenScrubs {
					r.Scrub(c.want)
				}
				r.wait(3)
				if math.Abs(r.Time()-c.want) > 0.04 || r.Playing() {
					r.t.Errorf("at %v, playing %v; want paused at %v", r.Time(), r.Playing(), c.want)
				}
			})
		})
	}
}
