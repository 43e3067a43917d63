package projectindex

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

func TestAScanMarksFaultsAndRereadsOnlyWhatAChangeReaches(t *testing.T) {
	s := &scanner{project: project.Folder(t.TempDir())}
	write := func(name, text string) {
		t.Helper()
		if err := os.WriteFile(filepath.Join(s.project.Root(), name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("a.fx.yaml", "emitters: [{name: a, texture: spark.png}]")
	write("b.fx.yaml", "extends: a.fx.yaml")
	write("c.fx.yaml", "emitters: [{lifetme: 1, name: c}]")
	write("d.fx.yaml", "emitters: [{effect: e.fx.yaml}, {effect: d.fx.yaml}]")
	write("notes.txt", "")
	first := s.scan(t.Context()).Files
	for i, want := range [][]string{{"spark.png"}, {"spark.png"}, nil, {"e.fx.yaml"}} {
		if len(first) != 4 || !slices.Equal(first[i].Missing, want) {
			t.Fatalf("file %d of %d is %+v, and should miss %q", i, len(first), first[i], want)
		}
	}
	if !strings.HasPrefix(first[2].Error, "c.fx.yaml:1:13: ") || first[0].Error != "" {
		t.Errorf("the errors are %q and %q", first[0].Error, first[2].Error)
	}

	write("spark.png", "pixels")
	listing := s.scan(t.Context())
	second := listing.Files
	if second[0].Missing != nil || second[1].Missing != nil || second[2] != first[2] || second[3] != first[3] || len(listing.Effects()) != 4 {
		t.Errorf("once the texture is there, the files are %+v, %+v, %+v and %+v", second[0], second[1], second[2], second[3])
	}
	if got, want := listing.Users(second[4].Path), []User{{second[0], nil}, {second[1], second[0]}}; !slices.Equal(got, want) {
		t.Errorf("the texture's users are %v, want %v", got, want)
	}
}
