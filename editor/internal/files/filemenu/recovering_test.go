package filemenu

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/exportdraft"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// crashed leaves a copy of doc with rate 37, and returns its folder.
func crashed(t *testing.T, doc *document.Document) string {
	copies := t.TempDir()
	r := recoveringRig(t, doc, copies)
	r.setRate(37)
	check(t, r.Close())
	return copies
}

func restart(t *testing.T, copies string) *rig {
	r := recoveringRig(t, document.New(), copies)
	r.OfferRecovery("")
	r.settle()
	return r
}

func TestRecoveredWorkHasItsPathCommentsAndTextures(t *testing.T) {
	path := sampleProject(t)
	file, fresh := open(t, path), document.New()
	bundle, spark := filepath.Join(t.TempDir(), "a.fxpack"), filepath.Join(filepath.Dir(path), "tex/spark.png")
	check(t, exportdraft.Of(file).WriteBundle(bundle))
	fresh.Set("emitters[0].texture", effect.Texture(fresh.Relative(spark)))
	for _, doc := range []*document.Document{file, fresh, open(t, bundle)} {
		r := restart(t, crashed(t, doc))
		r.answer("Recover")
		r.want(37, true)
		got := r.ws.Document()
		wantTexture(t, got, doc.Effect().Emitters[0].Texture)
		if got.Path() != doc.Path() || got.Title() != doc.Title() || got.Bundled() != doc.Bundled() {
			t.Errorf("%s came back as %s at %q", doc.Title(), got.Title(), got.Path())
		}
		if doc == file {
			r.saveIn(path)
			wantFile(t, path, strings.Replace(sample, "10", "37", 1))
		}
	}
}

func TestACopyLastsUntilItIsSavedOrGivenUp(t *testing.T) {
	for name, c := range map[string]struct {
		answer string
		then   func(*rig)
		lasts  bool
	}{
		"put off":       {"Later", func(*rig) {}, true},
		"crashed again": {"Recover", func(*rig) {}, true},
		"quit refused":  {"Recover", func(r *rig) { r.Quit(func() {}); r.answer("Cancel") }, true},
		"discarded":     {"Discard", func(*rig) {}, false},
		"saved":         {"Recover", func(r *rig) { r.Save() }, false},
		"undone":        {"Recover", func(r *rig) { r.ws.Document().Undo() }, false},
		"left":          {"Recover", func(r *rig) { r.CloseTab(0); r.answer("Don't save") }, false},
		"quit":          {"Recover", func(r *rig) { r.Quit(func() {}); r.answer("Don't save") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			copies := crashed(t, open(t, sampleProject(t)))
			r := restart(t, copies)
			r.answer(c.answer)
			c.then(r)
			r.settle()
			check(t, r.Close())
			left, _ := os.ReadDir(copies)
			next := restart(t, copies)
			if offered := next.button("Recover") != nil; offered != c.lasts || len(left) > 0 != c.lasts {
				t.Fatalf("offered %v, with the files %v", offered, left)
			}
			if c.lasts {
				next.answer("Discard")
			}
		})
	}
}

func TestARunningEditorsCopyIsNotOffered(t *testing.T) {
	copies := t.TempDir()
	first, second := recoveringRig(t, document.New(), copies), recoveringRig(t, document.New(), copies)
	first.setRate(37)
	second.setRate(38)
	check(t, second.FlushRecoveryCopies())
	check(t, first.Close())
	third := restart(t, copies)
	third.answer("Recover")
	third.want(37, true)
	if restart(t, copies).button("Recover") != nil {
		t.Error("a running editor's work is offered")
	}
}

func TestACopyThatCannotBeReadIsKeptUntilTheUserDiscardsIt(t *testing.T) {
	for text, want := range map[string]string{
		"": "damaged", "null": "no version", `{"version": 2, "draft": 1}`: "newer", `{"version": 1}`: "empty",
	} {
		path := write(t, filepath.Join(t.TempDir(), "a.json"), text)
		r := restart(t, filepath.Dir(path))
		if got := r.ws.Message().Text; !strings.Contains(got, "cannot be read") || r.dialogText() != "" {
			t.Errorf("%q gives %q and the card %q", text, got, r.dialogText())
		}
		r.Recover()
		if !strings.Contains(r.dialogText(), want) || !strings.Contains(r.dialogText(), path) {
			t.Errorf("%q gives the card %q", text, r.dialogText())
		}
		r.answer("Keep")
		wantFile(t, path, text)
		r.Recover()
		r.answer("Discard")
		if left, _ := os.ReadDir(filepath.Dir(path)); len(left) > 0 {
			t.Errorf("%q leaves %v", text, left)
		}
	}
}

func TestACrashIsToldWithOrWithoutWorkToRecover(t *testing.T) {
	for _, copies := range []string{t.TempDir(), crashed(t, document.New())} {
		r := recoveringRig(t, document.New(), copies)
		r.OfferRecovery("A loose stone.")
		if !strings.Contains(r.dialogText(), "A loose stone.") {
			t.Errorf("the dialog says %q", r.dialogText())
		}
	}
}

func TestTheUserIsWarnedForAsLongAsNoCopyCanBeKept(t *testing.T) {
	blocked := write(t, filepath.Join(t.TempDir(), "recovery"), "")
	r := recoveringRig(t, document.New(), blocked)
	r.setRate(37)
	if r.FlushRecoveryCopies() == nil {
		t.Fatal("a copy was written into a file")
	}
	(<-r.posted)()
	r.answer("OK")
	r.setRate(38)
	if !strings.Contains(r.ws.Message().Text, "save often") {
		t.Errorf("after an edit the message is %q", r.ws.Message().Text)
	}
	check(t, os.Remove(blocked))
	check(t, r.FlushRecoveryCopies())
	(<-r.posted)()
	if r.ws.Message().Text != "" {
		t.Errorf("the message stays: %q", r.ws.Message().Text)
	}
}

func TestTwoEditorsOnOneFileKeepBothTheirWork(t *testing.T) {
	path, copies := sampleProject(t), t.TempDir()
	second := recoveringRig(t, open(t, path), copies)
	second.setRate(38)
	check(t, second.FlushRecoveryCopies())
	first := recoveringRig(t, open(t, path), copies)
	first.setRate(37)
	first.saveIn(path)
	check(t, first.Close())
	second.stopWatching()
	second.saveIn(path)
	if !strings.Contains(second.dialogText(), "changes") {
		t.Errorf("the second is asked %q", second.dialogText())
	}
	wantFile(t, path, strings.Replace(sample, "10", "37", 1))
	check(t, second.Close())
	third := restart(t, copies)
	third.answer("Recover")
	third.want(38, true)
}

func TestAFileChangedSinceTheCrashIsAskedAbout(t *testing.T) {
	path := sampleProject(t)
	copies := crashed(t, open(t, path))
	write(t, path, theirs)
	r := restart(t, copies)
	r.answer("Recover")
	r.reread()
	r.answer("Keep mine")
	r.want(37, true)
	wantFile(t, path, theirs)
}
