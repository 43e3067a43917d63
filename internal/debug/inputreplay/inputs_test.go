package inputreplay

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestARecordingSurvivesBeingSavedAsInputs(t *testing.T) {
	file, err := effect.Parse("a.fx.yaml", []byte("version: 1\nparameters: [{name: idle, value: 0.3}, {name: aim, type: point}]"))
	if err != nil {
		t.Fatal(err)
	}
	program, _ := playback.Compile(file.Effect, assets.Disk("."))
	aim := Event{Step: playback.FromStart, Name: "aim", Value: playback.Value{Point: engine.Vec3{X: 0.1}}}
	recording := new(Recording).With(aim).With(Event{Step: 700, Kind: Release})
	for step := range int64(130) {
		recording = recording.With(Event{Step: step, Kind: Trigger, Name: "hit"})
	}
	inputs := recording.Inputs(file.Effect, 0)
	if got := Of(program, &inputs).Events(); !slices.Equal(got, recording.Events()) {
		t.Errorf("it comes back as %v", got)
	}
	if x, first, second := inputs.Set[0].Point.X.Min, inputs.Triggers[1].Time, inputs.Triggers[30].Time; x != 0.1 || first != 0.02 || second != 0.5 {
		t.Errorf("the file would say %v, %v and %v", x, first, second)
	}
}
