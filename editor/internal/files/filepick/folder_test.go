package filepick

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func sampleFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "textures"), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Smoke.FX.YAML", "fire.fx.yaml", "notes.txt", ".hidden.fx.yaml"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("kept"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestListingPutsFoldersFirstAndLeavesOtherKindsOut(t *testing.T) {
	got, err := list(sampleFolder(t), []string{".fx.yaml"})
	want := []entry{{"textures", true}, {"fire.fx.yaml", false}, {"Smoke.FX.YAML", false}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestTypedNamesResolveWithoutTouchingFiles(t *testing.T) {
	folder := sampleFolder(t)
	in := func(name string) string { return filepath.Join(folder, name) }
	for _, c := range []struct {
		typed  string
		saving bool
		want   target // zero for an error
	}{
		{"rain", true, target{path: in("rain.fx.yaml")}},
		{"fire", true, target{path: in("fire.fx.yaml"), exists: true}},
		{in("textures/a.fx.yaml"), true, target{path: in("textures/a.fx.yaml")}},
		{"textures", true, target{path: in("textures"), isFolder: true, exists: true}},
		{"nowhere/rain", true, target{}},
		{"notes.txt", false, target{path: in("notes.txt"), exists: true}},
		{"rain.fx.yaml", false, target{}},
	} {
		got, err := resolve(Request{Saving: c.saving, Endings: []string{".fx.yaml"}}, folder, c.typed)
		if got != c.want || (err != nil) != (c.want == target{}) {
			t.Errorf("%q: got %+v, %v; want %+v", c.typed, got, err, c.want)
		}
	}
	if text, err := os.ReadFile(in("fire.fx.yaml")); err != nil || string(text) != "kept" {
		t.Errorf("the picked file now holds %q, %v", text, err)
	}
}

func TestANewFolderReplacesNothing(t *testing.T) {
	folder := sampleFolder(t)
	for name, made := range map[string]bool{"boss": true, "textures": false, "notes.txt": false, " ": false, "a/b": false, "..": false} {
		if err := makeFolder(folder, name); (err == nil) != made {
			t.Errorf("%q: %v", name, err)
		}
	}
	got, err := list(folder, []string{".txt"})
	if want := []entry{{"boss", true}, {"textures", true}, {"notes.txt", false}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
