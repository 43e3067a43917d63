package timeline

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestATrackShowsTheOutroOnceReleased(t *testing.T) {
	fx, e := &effect.Effect{Duration: 3, Hold: &effect.Hold{Start: 1, End: 2}}, &effect.Emitter{Start: 1.5}
	span := livepreview.Span{End: 5, Released: true, Outro: inputreplay.Outro{Start: 3, Delay: 1}}
	if got, want := releasedBars(barsOf(fx, e, span.End, 0.01), fx, e, span), []bar{{1.5, 2}, {2.5, 3}, {3, 4}}; !slices.Equal(got, want) {
		t.Errorf("bars %v, want %v", got, want)
	}
	if got, want := releasedFirings(effect.Burst{Time: 1, Cycles: 1}, fx, e, span, 0.01), []firing{{time: 3.5}}; !slices.Equal(got, want) {
		t.Errorf("firings %v, want %v", got, want)
	}
}

func TestATriggeredBurstIsTimedFromItsTrigger(t *testing.T) {
	w, _, rows := timed(t)
	w.Document().Change("emitters[0].rate", effect.Number{})
	w.Document().Set("emitters[0].bursts[0].trigger", "hit")
	if got := rows.waitingLabels(); len(got) != 1 || got[0].text != "waits for hit" {
		t.Errorf("before the trigger the track says %v", got)
	}
	w.SetRecording(w.Recording().With(inputreplay.Event{Step: 42, Kind: inputreplay.Trigger, Name: "hit"}).With(inputreplay.Event{Kind: inputreplay.Trigger, Name: "other"}))
	if got := rows.waitingLabels(); len(got) > 0 {
		t.Errorf("after it the track says %v", got)
	}
	fx, track := w.Effect(), rows.rows()[0]
	if got := track.firings(fx.Emitters[0].Bursts[0], fx, &fx.Emitters[0]); len(got) != 1 || tidy(got[0].time) != 0.8 {
		t.Errorf("firings %v, want one at 0.8", got)
	}
	if got := track.targetAt(track.place(0.4), onBar); got.part != nothing {
		t.Errorf("there is a bar to drag: %v", got)
	}
	rows.pull(track.place(0.8), track.place(0.85), onDiamonds)
	if got := w.Effect().Emitters[0].Bursts[0].Time; got != 0.15 {
		t.Errorf("dragged to %g, want 0.15", got)
	}
}
