package filemenu

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/exportdraft"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const plain = "emitters:\n  - {name: sparks, rate: 10}\n  - {name: smoke}\n"

// wantTabs takes their stems, with * after the unsaved and the one on show in brackets.
func (r *rig) wantTabs(want string) {
	r.t.Helper()
	r.settle()
	tabs, shown := r.Tabs()
	var got []string
	for i, t := range tabs {
		name := effect.Stem(t.Title)
		if t.Unsaved {
			name += "*"
		}
		if i == shown {
			name = "[" + name + "]"
		}
		got = append(got, name)
	}
	if strings.Join(got, " ") != want {
		r.t.Fatalf("the tabs are %v, want %s; the message is %q", got, want, r.ws.Message().Text)
	}
}

// openThree opens a, b and c in a new folder, and sets their rates to 21, 22 and 23.
func (r *rig) openThree() (path func(stem string) string) {
	folder := r.t.TempDir()
	path = func(stem string) string { return filepath.Join(folder, stem+".fx.yaml") }
	for i, stem := range []string{"a", "b", "c"} {
		r.Open(write(r.t, path(stem), plain))
		r.settle()
		r.setRate(float64(21 + i))
	}
	r.wantTabs("a* b* [c*]")
	return path
}

func useSettings(t *testing.T) {
	settings.Load(filepath.Join(t.TempDir(), "settings.json"))
	t.Cleanup(func() { settings.Load("") })
}

func TestEachTabHasItsOwnHistoryAndSelection(t *testing.T) {
	r := newRig(t, document.New())
	path := r.openThree()
	r.ws.Select(1)
	r.Open(path("a"))
	r.wantTabs("[a*] b* c*")
	r.ws.Document().Undo()
	r.want(10, false)
	r.StepTab(-1)
	r.want(23, true)
	if r.ws.Selected() != 1 {
		t.Errorf("row %d is selected", r.ws.Selected())
	}
	r.MoveTab(2, -1)
	r.wantTabs("[c*] a b*")
}

func TestUntouchedEffectsDoNotPileUp(t *testing.T) {
	r := newRig(t, document.New())
	r.Open("preset:campfire")
	r.wantTabs("[campfire]")
	r.setRate(37)
	r.ws.Document().Undo() // What can be redone is work too.
	r.New()
	r.Open("preset:explosion")
	r.wantTabs("campfire [explosion]")
	r.ShowTab(0)
	r.New()
	r.wantTabs("campfire [untitled]")
}

func TestCancellingAQuitKeepsEvenWhatWasGivenUp(t *testing.T) {
	copies := t.TempDir()
	r := recoveringRig(t, document.New(), copies)
	path := r.openThree()
	quit := false
	r.Quit(func() { quit = true })
	r.answer("Don't save")
	r.answer("Save")
	r.answer("Cancel")
	r.wantTabs("a* b [c*]")
	wantFile(t, path("b"), strings.Replace(plain, "10", "22", 1))
	check(t, r.FlushRecoveryCopies())
	if kept, _ := filepath.Glob(filepath.Join(copies, "*.json")); quit || len(kept) != 2 {
		t.Fatalf("quit %v, with the copies %v", quit, kept)
	}
	r.Quit(func() { quit = true })
	r.answer("Don't save")
	r.answer("Don't save")
	check(t, r.Close())
	if left := recovery.Orphans(copies); !quit || len(left) > 0 {
		t.Errorf("quit %v, and left %v", quit, left)
	}
}

func TestThreeChangedTabsAreAllRecoveredBesideUnsavedWork(t *testing.T) {
	copies := t.TempDir()
	killed := recoveringRig(t, document.New(), copies)
	path := killed.openThree()
	check(t, killed.Close())

	r, _, _ := importing(t)
	r.StartRecovery(copies)
	t.Cleanup(func() { check(t, r.Close()) })
	r.OfferRecovery("")
	for _, stem := range []string{"a", "b", "c"} {
		if !strings.Contains(r.dialogText(), path(stem)) {
			t.Errorf("%s is not offered in %q", stem, r.dialogText())
		}
	}
	r.answer("Recover")
	for i, stem := range []string{"a", "b", "c"} {
		r.Open(path(stem))
		r.want(float64(21+i), true)
	}
	r.ShowTab(0)
	r.wantImport(true)
}

func TestTabsAreRestoredWithoutBeingRead(t *testing.T) {
	useSettings(t)
	last := newRig(t, document.New())
	left := workspace.Viewpoint{Camera: new(orbit.Default(true)), Playhead: workspace.Playhead{Time: 1, End: 2, Paused: true}}
	last.Viewpoint = func() workspace.Viewpoint { return left }
	path := last.openThree()
	last.ws.Select(1)
	last.ShowTab(0)
	check(t, last.Close())

	first, ok := LoadLastShown()
	if !ok {
		t.Fatal("no tab was remembered")
	}
	r := newRig(t, first.Document)
	r.RestoreTabs(first)
	r.wantTabs("[a] b c")
	check(t, os.Remove(path("b")))
	write(t, path("c"), strings.Replace(plain, "10", "44", 1))
	var got workspace.Viewpoint
	r.SetViewpoint = func(v workspace.Viewpoint) { got = v }
	r.CloseTab(0)
	r.answer("OK") // b cannot be opened.
	r.wantTabs("[c]")
	r.want(44, false)
	if got.Playhead != left.Playhead || *got.Camera != *left.Camera || r.ws.Selected() != 1 {
		t.Errorf("c came back at %+v, with row %d selected", got, r.ws.Selected())
	}
}

func TestTheFirstReleasesSettingsAndCopyOpenInATab(t *testing.T) {
	copyOf := func(fixture string) string {
		text, err := os.ReadFile(fixture)
		check(t, err)
		return write(t, filepath.Join(t.TempDir(), "a.json"), string(text))
	}
	settings.Load(copyOf("../settings/testdata/version1.json"))
	t.Cleanup(func() { settings.Load("") })
	r := recoveringRig(t, document.New(), filepath.Dir(copyOf("../recovery/testdata/version1.json")))
	r.RestoreTabs(document.Loaded{Document: r.ws.Document()})
	r.OfferRecovery("")
	r.answer("Recover")
	r.wantTabs("[sparks*]")
	r.want(37, true)
	if len(r.RecentItems()) != 2 {
		t.Errorf("the recent files are %v", r.RecentItems())
	}
}

func TestAbsurdRememberedTabsArePassedOver(t *testing.T) {
	useSettings(t)
	path := sampleProject(t)
	absurd := &workspace.Viewpoint{Camera: &orbit.View{}, Playhead: workspace.Playhead{Time: 1e12, End: 1e13}}
	settings.Remember(tabsKey, []rememberedTab{{Path: "relative"}, {Path: path, Selected: new("gone"), Viewpoint: absurd}, {Path: path}, {}})
	first, _ := LoadLastShown()
	r := newRig(t, first.Document)
	got := *absurd
	r.SetViewpoint = func(v workspace.Viewpoint) { got = v }
	r.RestoreTabs(first)
	r.wantTabs("[sparks]")
	if got != (workspace.Viewpoint{}) {
		t.Errorf("the view is %+v", got)
	}
}

func TestATabSeesAChangeToItsFileWhenItReturns(t *testing.T) {
	path := sampleProject(t)
	r := recoveringRig(t, open(t, path), t.TempDir())
	r.New()
	if r.watched.stop != nil {
		t.Error("a file is watched in the background")
	}
	write(t, path, theirs)
	r.ShowTab(0)
	for !r.ws.Document().CanUndo() {
		(<-r.posted)()
	}
	r.want(20, false)
}

func TestUnsavedEditsPlayThroughLinksAndAreSavedForAnExport(t *testing.T) {
	hostPath, linked := linkedProject(t)
	outer := write(t, filepath.Join(filepath.Dir(linked), "outer.fx.yaml"), "extends: "+filepath.Base(hostPath)+"\n")
	r := recoveringRig(t, open(t, linked), t.TempDir())
	r.setRate(37)
	r.Open(outer)
	r.wantTabs("sparks* [outer]")
	if got := r.ws.Effect().Emitters[2].Rate.Min; got != 37 {
		t.Fatalf("two links away, the rate is %v", got)
	}
	bundle := filepath.Join(t.TempDir(), "outer.fxpack")
	export := func() { check(t, exportdraft.Of(r.ws.Document()).WriteBundle(bundle)) }
	r.AskToSaveLinks(export)
	r.answer("Cancel")
	wantFile(t, linked, sample)
	r.AskToSaveLinks(export)
	r.answer("Save")
	r.wantTabs("sparks [outer]")
	if got := open(t, bundle).Effect().Emitters[2].Rate.Min; got != 37 || r.AskToSaveLinks(export) {
		t.Errorf("the bundle has the rate %v", got)
	}
}

func TestALinkPlaysItsFileAgainOnceTheEditsAreGivenUp(t *testing.T) {
	hostPath, _ := linkedProject(t)
	r := recoveringRig(t, open(t, hostPath), t.TempDir())
	r.OpenLinked(1)
	r.settle()
	r.setRate(37)
	r.Back()
	r.wantTabs("[host] sparks*")
	edited := r.ws.Effect().Emitters[2].Rate.Min
	r.CloseTab(1)
	r.answer("Don't save")
	r.wantTabs("[host]")
	if got := r.ws.Effect().Emitters[2].Rate.Min; edited != 37 || got != 10 {
		t.Errorf("the linked rate was %v, and is %v", edited, got)
	}
}

func TestAnAnswerAppliesToTheTabThatWasAskedAbout(t *testing.T) {
	r := newRig(t, document.New())
	path := r.openThree()
	write(t, path("c"), plain+"# Theirs.\n")
	r.Save()
	r.ShowTab(0)
	r.answer("Overwrite")
	r.wantTabs("[a*] b* c")
	wantFile(t, path("c"), strings.Replace(plain, "10", "23", 1))
}

func TestSavingOverAnotherTabsFileLosesNoWork(t *testing.T) {
	r := newRig(t, document.New())
	path := r.openThree()
	r.saveIn(path("a"))
	r.answer("OK")
	wantFile(t, path("a"), plain)
	r.ShowTab(0)
	r.Save()
	r.ShowTab(2)
	r.settle()
	r.saveIn(path("a"))
	r.wantTabs("b* [a]")
	r.want(23, false)
}

func TestAVariantTakesTheEditsToATabOfItsOwn(t *testing.T) {
	r := newRig(t, document.New())
	path := r.openThree()
	r.saveVariant(path("ice"))
	r.wantTabs("a* b* c [ice]")
	r.want(23, false)
	r.Back()
	r.want(10, false)
}

func TestVariantsKeepTheirOrderAndTheirFolder(t *testing.T) {
	r := newRig(t, document.New())
	folder := filepath.Join(filepath.Dir(r.openThree()("a")), "elements")
	check(t, os.Mkdir(folder, 0o777))
	for _, name := range []string{"ice", "fire"} {
		r.saveVariant(filepath.Join(folder, name+".fx.yaml"))
		r.settle()
		r.Back()
	}
	r.wantTabs("a* b* [c] ice fire")
	if got := r.tabs.shown.variantFolder; got != folder {
		t.Errorf("the next variant is offered %q, want %q", got, folder)
	}
	check(t, os.Rename(folder, folder+"2"))
	r.FilesMoved(map[string]string{folder: folder + "2"})
	r.settle()
	if got := r.tabs.shown.variantFolder; got != folder+"2" {
		t.Errorf("after a rename the next variant is offered %q", got)
	}
}

func TestTabsFollowMovedFilesWithTheirEditsAndHistory(t *testing.T) {
	hostPath, linked := linkedProject(t)
	root := filepath.Dir(linked)
	r := recoveringRig(t, open(t, hostPath), t.TempDir())
	r.setRate(2)
	r.Open(linked)
	r.settle()
	r.setRate(37)

	moved := write(t, filepath.Join(root, "parts", "glints.fx.yaml"), strings.Replace(sample, "tex/", "../art/", 1))
	check(t, os.Remove(linked))
	check(t, os.Rename(filepath.Join(root, "tex"), filepath.Join(root, "art")))
	movedHost := strings.Replace(host, "sparks.fx.yaml", "parts/glints.fx.yaml", 1)
	write(t, hostPath, movedHost)
	r.FilesMoved(map[string]string{linked: moved, filepath.Join(root, "tex"): filepath.Join(root, "art")})
	r.wantTabs("host* [glints*]")
	r.ws.Document().Undo()
	r.want(10, false)
	wantTexture(t, r.ws.Document(), "../art/spark.png")

	r.ShowTab(0)
	r.settle()
	r.Save()
	r.want(2, false)
	wantFile(t, hostPath, strings.Replace(movedHost, "rate: 1", "rate: 2", 1))
	r.ws.Document().Undo()
	if e := r.ws.Effect().Emitters; e[0].Rate.Min != 1 || e[2].Texture != "art/spark.png" || r.dialogText() != "" {
		t.Errorf("undo gives the rate %v and the linked texture %q, under %q", e[0].Rate, e[2].Texture, r.dialogText())
	}
}
