package importer

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestWhatCannotBeImportedIsExplained(t *testing.T) {
	dir := t.TempDir()
	large := read(t, "testdata/embers.pex") + strings.Repeat(" ", limits.ImportBytes)
	for path, want := range map[string]string{
		write(t, filepath.Join(dir, "notes.pex"), "hello"): "can be imported; those are " + formats[0].name,
		write(t, filepath.Join(dir, "large.pex"), large):   "larger than 32 MB",
		filepath.Join(dir, "gone.pex"):                     "cannot open",
		dir:                                                "not an ordinary file",
	} {
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: the error is %v, want %q in it", path, err, want)
		}
	}
}

func TestTheFormatIsToldFromTheContent(t *testing.T) {
	result, err := Open(write(t, filepath.Join(t.TempDir(), "embers.json"), read(t, "testdata/embers.pex")))
	if err != nil || !strings.Contains(result.Format, "Starling") || result.Effect.Emitters[0].Lifetime != effect.Constant(1.5) {
		t.Errorf("got %+v, %v", result, err)
	}
}

// textured gives a result with one texture, from a source in a folder of its own.
func textured(t *testing.T) (result *Result, dir string) {
	fx := effect.New()
	e := effect.NewEmitter("a")
	dir = t.TempDir()
	e.Texture = "dot.png"
	fx.Emitters = []effect.Emitter{e}
	return &Result{Source: write(t, filepath.Join(dir, "old.pex"), "source"), Effect: fx, Files: map[string][]byte{"dot.png": []byte("ours")}}, dir
}

func TestATextureNeverReplacesAnother(t *testing.T) {
	for there, want := range map[string]string{"ours": "dot.png", "hers": "dot-2.png"} {
		result, dir := textured(t)
		old := write(t, filepath.Join(dir, "dot.png"), there)
		out := filepath.Join(dir, "new.fx.yaml")
		for range 2 {
			if names, err := result.Save(out, true); err != nil || !slices.Equal(names, []string{want}) {
				t.Fatalf("beside %q: wrote %v, %v; want %s", there, names, err, want)
			}
		}
		if read(t, old) != there || read(t, filepath.Join(dir, want)) != "ours" || !strings.Contains(read(t, out), "texture: "+want) {
			t.Errorf("beside %q, a picture is wrong, or the effect:\n%s", there, read(t, out))
		}
	}
}

func TestAFailedSaveLeavesTheFolderAsItWas(t *testing.T) {
	for name, c := range map[string]struct {
		out     string
		replace bool
		want    string
	}{
		"the output exists":  {"newer.fx.yaml", false, fs.ErrExist.Error()},
		"it is the source":   {"old.pex", true, "the file being imported"},
		"it is newer":        {"newer.fx.yaml", true, "newer fxeditor"},
		"its name is absurd": {"a/b/" + strings.Repeat("x", 300), true, "cannot write"},
	} {
		result, dir := textured(t)
		newer := write(t, filepath.Join(dir, "newer.fx.yaml"), "version: 2\n")
		_, err := result.Save(filepath.Join(dir, c.out), c.replace)
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, fs.ErrExist) == c.replace {
			t.Errorf("%s: the error is %v, want %q in it", name, err, c.want)
		}
		if left, _ := os.ReadDir(dir); len(left) != 2 || read(t, result.Source) != "source" || read(t, newer) != "version: 2\n" {
			t.Errorf("%s: the folder has changed, and holds %v", name, left)
		}
	}
}
