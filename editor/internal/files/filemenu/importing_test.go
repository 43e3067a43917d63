package filemenu

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer"
	"github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

// importing gives a controller that has just opened a Starling effect whose particles live 1.5 s.
func importing(t *testing.T) (r *rig, path, text string) {
	pex, err := os.ReadFile("../../../../internal/importer/testdata/embers.pex")
	check(t, err)
	dot, _ := builtin.Texture("dot")
	r, folder := newRig(t, document.New()), t.TempDir()
	write(t, filepath.Join(folder, "ember.png"), string(dot))
	path = write(t, filepath.Join(folder, "embers.pex"), string(pex))
	r.Open(path)
	r.answer("OK")
	return r, path, string(pex)
}

func TestAnImportIsUnsavedUntilItIsWrittenWithItsTextures(t *testing.T) {
	r, path, _ := importing(t)
	r.wantImport(true)
	wantTexture(t, r.ws.Document(), "ember.png")
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 2 || r.ws.Document().Path() != "" {
		t.Errorf("the folder holds %v, and the document is at %q", files, r.ws.Document().Path())
	}
	out := filepath.Join(t.TempDir(), "embers.fx.yaml")
	write(t, filepath.Join(filepath.Dir(out), "ember.png"), "another picture")
	r.saveIn(out)
	r.wantImport(false)
	wantTexture(t, open(t, out), "ember-2.png")
}

func TestAnImportIsNeverSavedOverItsSource(t *testing.T) {
	r, path, text := importing(t)
	for range 2 { // before and after it has a file of its own
		r.saveIn(path)
		r.answer("OK")
		wantFile(t, path, text)
		r.saveIn(filepath.Join(t.TempDir(), "embers.fx.yaml"))
	}
}

func TestAFailedFirstSaveOfAnImportLeavesNoTextures(t *testing.T) {
	r, _, _ := importing(t)
	newer := write(t, filepath.Join(t.TempDir(), "newer.fx.yaml"), "version: 2\n")
	r.saveIn(newer)
	r.answer("OK")
	if left, _ := os.ReadDir(filepath.Dir(newer)); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestARecoveredImportHasItsTextures(t *testing.T) {
	r, _, _ := importing(t)
	draft, err := r.ws.Document().Draft()()
	check(t, err)
	doc, err := document.Restore(draft)
	check(t, err)
	wantTexture(t, doc, "ember.png")
}

func TestTheImportReportGathersNotesByVerdict(t *testing.T) {
	got := importReport(&importer.Result{Notes: []importer.Note{
		{Verdict: "left out", Setting: "a", Why: "x"}, {Verdict: "missing", Setting: "b", Why: "y"}, {Verdict: "left out", Setting: "c", Why: "z"},
	}})
	if want := "Missing\n•  b: y\n\nLeft out\n•  a: x\n•  c: z"; !strings.HasSuffix(got, want) {
		t.Errorf("the report is\n%s\nwant it to end\n%s", got, want)
	}
}

func (r *rig) wantImport(dirty bool) {
	r.t.Helper()
	if got := r.ws.Effect().Emitters[0].Lifetime; got != effect.Constant(1.5) || r.ws.Document().Dirty() != dirty {
		r.t.Errorf("lifetime %v, dirty %v; want 1.5, %v", got, r.ws.Document().Dirty(), dirty)
	}
}

func TestAPackageAsksWhichEffectToOpen(t *testing.T) {
	dot := unitytest.Builtin(10301)
	r := newRig(t, document.New())
	before := r.ws.Document()
	path := write(t, filepath.Join(t.TempDir(), "pack.unitypackage"), string(unitytest.Package(t, map[string]string{
		"Assets/Pack/Fire/Big.prefab": unitytest.Prefab("blaze", dot), "Assets/Pack/Ice/Big.prefab": unitytest.Prefab("frost", dot),
	})))
	r.Open(path)
	r.answer("Cancel")
	if r.ws.Document() != before {
		t.Fatal("an effect was opened without being picked")
	}
	r.Open(path)
	r.settle()
	search := widgets.Named("pick.search").(*widgets.TextField)
	search.OnTyped("big ICE")
	search.OnEntered("big ICE")
	r.answer("OK")
	if doc := r.ws.Document(); !doc.Dirty() || doc.Effect().Emitters[0].Name != "frost" || !strings.HasPrefix(doc.Title(), "Big") {
		t.Errorf("%q has %q", doc.Title(), doc.Effect().Emitters[0].Name)
	}
}
