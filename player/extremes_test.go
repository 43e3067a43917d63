package player

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

const endless = "loop: true, emitters: [{name: a, rate: 60}]}"

func TestASeekOutOfReachChangesNothing(t *testing.T) {
	in := start(t, "{"+endless)
	equal(t, "arrived at 2 s", in.Seek(2), true)
	equal(t, "arrived at 1e18 s", in.Seek(1e18), false)
	near(t, "time", in.Time(), 2, 1e-9)
	equal(t, "arrived at 3 s", in.Seek(3), true)
}

func TestAnAbsurdFrameIsCutShort(t *testing.T) {
	for settings, want := range map[string]float64{"": 8 * step, "fixedTimeStep: off, ": limits.LatestTime} {
		in := start(t, "{"+settings+endless)
		in.Advance(1e18)
		near(t, settings+"time", in.Time(), want, 1e-9)
		run(in, 2)
		near(t, settings+"particles afterwards", float64(in.Count()), 60, 1)
	}
}
