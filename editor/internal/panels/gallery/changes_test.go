package gallery

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestChangesReachEveryAddedEmitterAndLeaveThePresetAlone(t *testing.T) {
	file, err := effect.Parse("a", []byte("emitters: [{name: a, rate: 5, size: 4, position: {y: 2}}, {name: b, size: 4, position: {y: 2}, bursts: [{count: 1}]}]"))
	if err != nil {
		t.Fatal(err)
	}
	preset := &source.Source{File: file}
	for i, e := range (changes{trigger: "hit", scale: 0.5, centred: true}).appliedTo(preset).File.Effect.Emitters {
		if e.Bursts[0].Trigger != "hit" || e.Size.X.Max != 2 || e.Position.Y.Max != 0 {
			t.Errorf("%s has bursts %v, size %v and position %v", e.Name, e.Bursts, e.Size, e.Position)
		}
		if was := preset.File.Effect.Emitters[i]; was.Size.X.Max != 4 || was.Position.Y.Max != 2 {
			t.Errorf("the preset's %s changed", was.Name)
		}
	}
	if triggers := preset.File.Effect.Triggers(); len(triggers) > 0 {
		t.Errorf("the preset now waits for %v", triggers)
	}
}
