package settingsform

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestAnExportTakesItsInputsFromTheViewAndKeepsThemThroughEdits(t *testing.T) {
	r := newRig(t, tall, "bursts: [{trigger: hit}]")
	doc := r.w.Document()
	doc.Set(document.ParametersPath, []effect.Parameter{document.NewParameter(doc.Effect(), "power")})
	doc.AddExport(effect.NewExport())
	r.w.SetRecording(r.w.Recording().
		With(inputreplay.Event{Step: playback.FromStart, Name: "power", Value: playback.Value{Number: 0.25}}).
		With(inputreplay.Event{Step: 30, Kind: inputreplay.Trigger, Name: "hit"}))
	item := NewItem(r.w, "export", func(key string) bool { return key == "inputs" })
	r.canvas.SetContent(item.Content)
	item.Show(document.ExportsPath.Index(0))
	r.list = item.list
	expect := func(parameter string, value float64, triggers ...effect.Firing) {
		t.Helper()
		got := doc.Effect().Exports[0].Inputs
		want := effect.ParameterValues{{Name: parameter, Type: effect.ParameterNumber, Number: effect.Constant(value)}}
		if !slices.Equal(got.Set, want) || !slices.Equal(got.Triggers, triggers) {
			t.Fatalf("the inputs are %+v", got)
		}
	}

	r.do("inputs.take")
	expect("power", 0.25, effect.Firing{Name: "hit", Time: 0.5})
	r.do("inputs.set.power.number=0.75; inputs.triggers[0].time=2")
	if err := doc.RenameParameter(0, "might"); err != nil {
		t.Fatal(err)
	}
	doc.Set("emitters[0].bursts[0].trigger", "bang")
	expect("might", 0.75, effect.Firing{Name: "bang", Time: 2})
	doc.Set("emitters[0].bursts[0].trigger", "")
	expect("might", 0.75)
	doc.Undo()
	expect("might", 0.75, effect.Firing{Name: "bang", Time: 2})
}
