package timeline

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestATrackShowsTheOutroOnceReleased(t *testing.T) {
	fx, e := &effect.Effect{Duration: 3, Hold: &effect.Hold{Start: 1, End: 2}}, &effect.Emitter{Start: 1.5}
	span := stage.Span{End: 5, Released: true, Outro: playback.Outro{Start: 3, Delay: 1}}
	if got, want := releasedBars(barsOf(fx, e, span.End, 0.01), fx, e, span), []bar{{1.5, 2}, {2.5, 3}, {3, 4}}; !slices.Equal(got, want) {
		t.Errorf("bars %v, want %v", got, want)
	}
	if got, want := releasedFirings(effect.Burst{Time: 1, Cycles: 1}, fx, e, span, 0.01), []firing{{time: 3.5}}; !slices.Equal(got, want) {
		t.Errorf("firings %v, want %v", got, want)
	}
}
