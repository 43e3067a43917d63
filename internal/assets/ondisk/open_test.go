package ondisk

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/source"
)

func TestPresetOpensByName(t *testing.T) {
	if s, err := Open("preset:Campfire"); err != nil || s.Kind != source.Preset || s.Path != "" || s.File.Effect.Name != "Campfire" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestWhatCannotBeOpenedIsNamed(t *testing.T) {
	for arg, want := range map[string]string{"preset:bonfire": "campfire", ".": "it is a folder", "gone.fx.yaml": "cannot open gone.fx.yaml: "} {
		if _, err := Open(arg); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", arg, err, want)
		}
	}
}
