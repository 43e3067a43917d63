package transform

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestAWaitingEmitterGivesAfterItsTriggerWhatItGaveFromTheStart(t *testing.T) {
	// Births before the trigger, 0.45 s after it, and in all.
	for settings, want := range map[string][3]uint64{
		"bursts: [{count: 5}]":                                   {0, 5, 5},
		"start: 0.4, bursts: [{time: 0.1, count: 5}]":            {0, 0, 5},
		"bursts: [{count: 2, interval: 0.25, cycles: infinite}]": {0, 4, 8},
		"rate: 10, start: 0.2, length: 0.5":                      {0, 3, 5},
		"rate: {param: p, from: 0, to: 20}":                      {0, 5, 10},
		"start: 0.9, bursts: [{count: 5, trigger: old}]":         {0, 5, 5},
	} {
		fx := parse(t, "duration: 1\nparameters: [{name: p, value: 0.5}]\nemitters: [{name: a, "+settings+"}]")
		fx.Emitters[0] = WithTrigger(fx, fx.Emitters[0], "hit")
		program, problems := playback.Compile(fx, assets.Disk(""))
		problems = append(problems, fx.Validate()...)
		if len(problems) > 0 || TriggerOf(&fx.Emitters[0]) != "hit" {
			t.Fatalf("%s: waits for %q; %v", settings, TriggerOf(&fx.Emitters[0]), problems)
		}
		instance := program.Play()
		instance.Follow(new(inputreplay.Recording).With(inputreplay.Event{Step: 120, Kind: inputreplay.Trigger, Name: "hit"}))
		var got [3]uint64
		for i, time := range []float64{2, 2.45, 9} {
			instance.Seek(time)
			got[i] = dump.Of(instance, false).Emitters[0].Spawned
		}
		if got != want {
			t.Errorf("%s: births %v, want %v", settings, got, want)
		}
	}
}

func TestCentreIsWhereMostEmittersStand(t *testing.T) {
	fx := parse(t, `emitters: [{name: a, position: {x: 1, y: 3}}, {name: b, position: {y: 2}, subEmitters: [{emitter: d}]},
  {name: c, position: {y: 2}}, {name: d, position: {y: 5}}]`)
	if got, want := Centred(fx, 3), (effect.Vector{Y: effect.Constant(-6)}); got != want {
		t.Errorf("a link of scale 3 would stand at %v, want %v", got, want)
	}
}
