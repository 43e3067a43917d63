package settingsform

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAHintOffersOnlyWhatTheMenuHas(t *testing.T) {
	r := newRig(t, tall, "rate: 5")
	r.w.Document().Set("exports", []effect.Export{decl.Of[effect.Export]().Default().Interface().(effect.Export)})
	for path, want := range map[decl.Path]string{
		"emitters[0].tint":   "Right-click for a random range or a parameter.",
		"exports[0].outline": "",
	} {
		if got := constantHint(r.form.refAt(path)); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
