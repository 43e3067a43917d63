package livepreview

import (
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
)

func TestThePictureSpanAndSurveyFollowTheRecording(t *testing.T) {
	play(t, `{duration: 1, emitters: [{name: a, lifetime: 1, bursts: [{trigger: pop, count: 7}]}]}`, nil, func(r *rig) {
		r.Scrub(0.75)
		r.workspace.SetRecording(r.workspace.Recording().With(inputreplay.Event{Step: 30, Kind: inputreplay.Trigger, Name: "pop"}))
		r.wait(2)
		if count, most := r.workspace.Count(0), slices.Max(r.Survey().Counts[0]); count != 7 || most != 7 {
			t.Errorf("%d particles on show and %d surveyed, want 7", count, most)
		}
		if end, want := r.Span().End, 0.5+1.0/60+1; math.Abs(end-want) > 1e-6 {
			t.Errorf("the span ends at %v, want %v", end, want)
		}
		r.Scrub(0.25)
		r.settle()
		if r.workspace.Count(0) != 0 {
			t.Errorf("%d particles before the input event", r.workspace.Count(0))
		}
	})
}
