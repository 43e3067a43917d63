package project

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAListingLeavesOutCachesAndStopsInAVastFolder(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"top", "Assets/Library/deep", "Library/cached", ".git/hidden", "node_modules/fetched"} {
		path := filepath.Join(root, name+EffectEnding)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, nil, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	_ = os.Symlink(root, filepath.Join(root, "Assets", "circle")) // Windows may not allow it.
	top, deep := filepath.Join(root, "top.fx.yaml"), filepath.Join(root, "Assets", "Library", "deep.fx.yaml")
	if got, err := ListBelow(t.Context(), root, IsEffectName); err != nil || !slices.Equal(got, []string{deep, top}) {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := list(t.Context(), root, true, 5, IsEffectName); !errors.Is(err, ErrTooLarge) || !slices.Equal(got, []string{top}) {
		t.Errorf("with room for five names, got %q, %v", got, err)
	}
	t.Setenv("HOME", root)
	t.Setenv("USERPROFILE", root)
	if got, err := Of(root).List(t.Context(), IsEffectName); err != nil || len(got) != 1 {
		t.Errorf("the project of an effect in the home folder has %q, %v", got, err)
	}
}
