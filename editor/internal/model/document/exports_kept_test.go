package document

import (
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestSavingElsewhereInAProjectKeepsWhereExportsGo(t *testing.T) {
	game := t.TempDir()
	for to, want := range map[string][2]string{
		filepath.Join(game, "fx", "sub"): {"../../sprites/a.png", "b.png"},
		game:                             {"sprites/a.png", "b.png"},
		filepath.Join(t.TempDir(), "fx"): {"../sprites/a.png", "b.png"},
	} {
		fx := effect.New()
		fx.Exports = []effect.Export{{Path: "../sprites/a.png"}, {Path: "b.png"}}
		moved := withExportsKept(fx, filepath.Join(game, "fx"), to).Exports
		if got := [2]string{moved[0].Path, moved[1].Path}; got != want {
			t.Errorf("saved in %s, the paths are %q, want %q", to, got, want)
		}
	}
}
