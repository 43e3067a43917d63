package export

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

func TestADraftWithNoFileCopiesOnlyWhatIsAllowed(t *testing.T) {
	folder := project.Resolve(t.TempDir())
	files := fstest.MapFS{"a.png": {Data: picture("star")}}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	text, texture := []byte("emitters: [{name: a, texture: a.png}]"), filepath.Join(folder, "a.png")
	for name, c := range map[string]struct {
		draft Draft
		allow func(string) bool
		asks  []string
	}{
		"on disk":   {draft: Draft{Text: text, Folder: folder}, asks: []string{texture}},
		"allowed":   {draft: Draft{Text: text, Folder: folder}, allow: func(path string) bool { return path == texture }},
		"in memory": {draft: Draft{Text: text, Files: files}},
	} {
		fx, err := Parse(c.draft)
		if err != nil {
			t.Fatal(err)
		}
		options := Options{Path: filepath.Join(t.TempDir(), "a.fxpack"), AllowOutside: c.allow}
		_, err = fx.Write(t.Context(), Settings{Format: FormatBundle}, options)
		var asked []string
		if needed, ok := errors.AsType[*ConsentError](err); ok {
			asked = needed.Reads
		}
		if _, missing := os.Stat(options.Path); !slices.Equal(asked, c.asks) || (missing == nil) != (c.asks == nil) {
			t.Errorf("%s: got %v, and the bundle gives %v", name, err, missing)
		}
	}
}

func TestOnlyANamedDraftHasLinesInItsProblems(t *testing.T) {
	for name, want := range map[string]string{"a.fx.yaml": "a.fx.yaml:1:31: emitters[0].texture: ", "": "emitters[0].texture: "} {
		fx, err := Parse(Draft{Text: []byte("emitters: [{name: a, texture: gone.png}]"), Name: name, Folder: t.TempDir()})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := fx.Write(t.Context(), NewSettings(), Options{Folder: t.TempDir()}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q first", err, want)
		}
	}
}
