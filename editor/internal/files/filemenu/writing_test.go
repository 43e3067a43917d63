package filemenu

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAFailedSaveAsLeavesTheChosenFileAndTheDocumentWhole(t *testing.T) {
	for name, c := range map[string]struct {
		there string
		mode  os.FileMode
	}{
		"read-only":     {theirs, 0o444},
		"newer release": {"version: 2\n", 0o644},
	} {
		t.Run(name, func(t *testing.T) {
			path, chosen := sampleProject(t), write(t, filepath.Join(t.TempDir(), "old.fx.yaml"), c.there)
			check(t, os.Chmod(chosen, c.mode))
			r := newRig(t, open(t, path))
			r.setRate(37)
			r.saveIn(chosen)
			r.answer("OK")
			r.want(37, true)
			wantFile(t, chosen, c.there)
			wantTexture(t, r.ws.Document(), "tex/spark.png")
			if left, _ := os.ReadDir(filepath.Dir(chosen)); len(left) != 1 || r.ws.Document().Path() != path {
				t.Errorf("the folder holds %v, and the document is at %s", left, r.ws.Document().Path())
			}
		})
	}
}

func TestTexturePathsFollowTheFileAndSurviveAMove(t *testing.T) {
	root, doc := filepath.Dir(sampleProject(t)), document.New()
	check(t, os.MkdirAll(filepath.Join(root, "fx/boss"), 0o755))
	r := newRig(t, doc)
	doc.Set("emitters[0].texture", effect.Texture(doc.Relative(filepath.Join(root, "tex/spark.png"))))
	r.saveIn(filepath.Join(root, "fx/hit.yaml"))
	r.saveIn(filepath.Join(root, "fx/boss/hit.yaml"))

	moved := filepath.Join(t.TempDir(), "moved")
	check(t, os.Rename(root, moved))
	t.Chdir(filepath.Dir(moved))
	wantTexture(t, open(t, "moved/fx/hit.yaml"), "../tex/spark.png")
	wantTexture(t, open(t, "moved/fx/boss/hit.yaml"), "../../tex/spark.png")
}

func TestANewEffectIsNamedAfterItsFirstFile(t *testing.T) {
	for given, want := range map[string]string{"Untitled": "hit", "Mine": "Mine"} {
		r, folder := newRig(t, document.New()), t.TempDir()
		r.ws.Document().Set("name", given)
		r.saveIn(filepath.Join(folder, "hit.fx.yaml"))
		r.saveIn(filepath.Join(folder, "copy.fx.yaml"))
		r.want(30, false)
		if got := open(t, r.ws.Document().Path()).Effect().Name; got != want || r.ws.Effect().Name != want {
			t.Errorf("%s is saved as %s and shown as %s", given, got, r.ws.Effect().Name)
		}
	}
}

func TestRecentFilesAreNewestFirstAndDropThoseThatAreGone(t *testing.T) {
	folder := t.TempDir()
	settings.Load(filepath.Join(folder, "settings.json"))
	t.Cleanup(func() { settings.Load("") })
	r := newRig(t, document.New())
	for name := range strings.SplitSeq("a b c d e f g h i j c", " ") {
		r.saveIn(filepath.Join(folder, name))
	}
	check(t, os.Remove(filepath.Join(folder, "j")))
	r.RecentItems()[1].Action()
	r.answer("OK")
	var got []string
	for _, item := range r.RecentItems() {
		got = append(got, item.Label)
	}
	if want := strings.Fields("c i h g f e d"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
