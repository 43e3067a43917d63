package livepreview

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestComparingShowsTheSavedVersionWithTheSameRecording(t *testing.T) {
	play(t, `{duration: 1, emitters: [{name: a, lifetime: 1, bursts: [{trigger: pop, count: 7}]}]}`, nil, func(r *rig) {
		r.workspace.SetRecording(r.workspace.Recording().With(inputreplay.Event{Step: 30, Kind: inputreplay.Trigger, Name: "pop"}))
		edited := documentOf(t, `{duration: 1, emitters: [{name: b}, {name: a, lifetime: 1, rate: 0, bursts: [{trigger: pop, count: 3}]}]}`).Effect()
		edited.Emitters[0].Rate = effect.Number{}
		r.workspace.Document().Replace("emitters", edited)
		r.Scrub(0.75)
		r.wait(2)
		own := r.worker.instance
		for _, c := range []struct {
			comparing bool
			want      int
		}{{true, 7}, {false, 3}, {true, 7}, {false, 3}} {
			r.Compare(c.comparing)
			r.settle()
			if len(r.shown()[0].Instances) != c.want || r.workspace.Count(1) != c.want {
				t.Errorf("comparing %v: %d drawn and %d counted, want %d", c.comparing, len(r.shown()[0].Instances), r.workspace.Count(1), c.want)
			}
		}
		if r.worker.instance != own {
			t.Error("the edited version's instance was thrown away")
		}
	})
}

func TestASimulatedGameDropsTimeAndLeavesTheFileAlone(t *testing.T) {
	play(t, `{duration: 2, maxStepsPerTick: 2, emitters: [{name: a, lifetime: 5, rate: 60}]}`, nil, func(r *rig) {
		r.Scrub(1)
		// At 15 fps, two of each frame's four steps are dropped.
		for rate, want := range map[int]int{0: 60, 15: 30, 30: 60} {
			r.SetGameTiming(GameTiming{Rate: rate})
			r.settle()
			if len(r.shown()[0].Instances) != want {
				t.Errorf("%d particles at %d fps, want %d", len(r.shown()[0].Instances), rate, want)
			}
		}
		if r.workspace.Document().Dirty() {
			t.Error("the file is marked as changed")
		}
	})
}

func TestALayerAloneHidesTheOtherEmittersAndTheBloom(t *testing.T) {
	play(t, `{bloom: {}, emitters: [{name: a, rate: 10, material: {mask: {}, flow: {}}}, {name: b, rate: 10}]}`, nil, func(r *rig) {
		r.Scrub(0.5)
		r.workspace.Select(0)
		for _, alone := range []layers.Layer{layers.Mask, ""} {
			r.workspace.ShowLayerAlone(alone)
			r.settle()
			drawn, whole := r.shown()[0].Layers, alone == ""
			blooms := r.frames[len(r.frames)-1].Bloom.IsOn()
			if drawn.Mask.Texture == nil || (drawn.Flow.Texture != nil) != whole || (len(r.shown()) == 2) != whole || blooms != whole {
				t.Errorf("with %q alone: %d batches, bloom %v, and %+v", alone, len(r.shown()), blooms, drawn)
			}
		}
	})
}
