package filemenu

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const host = "emitters:\n  - {name: own, rate: 1}\n  - {name: hit, effect: sparks.fx.yaml, overrides: {sparks.size: 2}}\n"

// linkedProject is sampleProject with host.fx.yaml, which links to it.
func linkedProject(t *testing.T) (hostPath, linked string) {
	linked = sampleProject(t)
	write(t, filepath.Join(filepath.Dir(linked), "go.mod"), "")
	return write(t, filepath.Join(filepath.Dir(linked), "host.fx.yaml"), host), linked
}

func TestAPresetIsLinkedThroughAFileBesideTheEffect(t *testing.T) {
	preset, err := ondisk.Open("preset:explosion")
	check(t, err)
	r := newRig(t, document.New())
	library := r.PresetLibrary(t.TempDir(), func([]*source.Source) {})
	library.AddChanged(preset)
	r.answer("Cancel") // It asks to save first.

	folder := t.TempDir()
	copied := filepath.Join(folder, "explosion.fx.yaml")
	r.saveIn(filepath.Join(folder, "bolt.fx.yaml"))
	answer := func(button string) {
		r.settle()
		if r.ws.Effect().Emitters[r.ws.Selected()].Effect != "explosion.fx.yaml" {
			t.Fatalf("no preview; the message is %q", r.ws.Message().Text)
		}
		widgets.Named("changes." + button).(*widgets.Button).OnTapped()
		r.settle()
	}
	library.AddChanged(preset)
	answer("cancel")
	if _, err := os.Stat(copied); err == nil || r.ws.Document().Dirty() || r.ws.Document().CanUndo() {
		t.Error("cancelling left something behind")
	}
	for range 2 {
		library.AddChanged(preset)
		answer("add")
	}
	write(t, copied, sample)
	library.AddChanged(preset)
	r.answer("Link to it")
	answer("cancel")
	wantFile(t, copied, sample)
}

func TestWorkThatWaitsForALinkedFileIsKeptAndAskedAbout(t *testing.T) {
	path, _ := linkedProject(t)
	copies := t.TempDir()
	r := newRig(t, open(t, path))
	r.StartRecovery(copies)
	r.setRate(2)
	r.OpenLinked(1)
	r.want(10, false)
	r.Back()
	r.want(2, true)
	if !r.ws.Document().CanUndo() {
		t.Error("the history is gone")
	}
	r.OpenLinked(1)
	r.settle()
	r.Quit(func() {})
	r.answer("Cancel")
	r.want(2, true)

	r.OpenLinked(1)
	r.settle()
	check(t, r.Close())
	orphans := recovery.Orphans(copies)
	defer release(orphans)
	if len(orphans) != 1 || orphans[0].Document.Effect().Emitters[0].Rate.Min != 2 {
		t.Errorf("a crash would leave %v", orphans)
	}
}

func TestSavingARenameOffersToUpdateTheFilesThatUseIt(t *testing.T) {
	for label, want := range map[string]string{"Update": strings.Replace(host, "sparks.size", "embers.size", 1), "Leave them": host} {
		path, linked := linkedProject(t)
		r := newRig(t, open(t, linked))
		check(t, r.ws.Document().RenameEmitter(0, "embers"))
		goneOn := 0
		r.save(r.ws.Document(), func() { goneOn++ })
		if text := r.dialogText(); !strings.Contains(text, "sparks is now embers") || !strings.Contains(text, "host.fx.yaml") {
			t.Errorf("the dialog says %q", text)
		}
		r.answer(label)
		wantFile(t, path, want)
		if goneOn != 1 {
			t.Errorf("%s: what waited for the save ran %d times", label, goneOn)
		}
	}
}

func TestAVariantSavedAsAPresetNeedsNoOtherFile(t *testing.T) {
	_, linked := linkedProject(t)
	r := newRig(t, open(t, write(t, filepath.Join(filepath.Dir(linked), "v", "ice.fx.yaml"), "extends: ../sparks.fx.yaml\noverrides: {sparks.size: 2}\n")))
	r.setRate(4)
	var own []*source.Source
	folder := t.TempDir()
	library := r.PresetLibrary(folder, func(read []*source.Source) { own = read })
	library.save(filepath.Join(folder, "ice.fxpack"), r.ws.Document().File(), r.ws.Effect())
	r.settle()
	check(t, os.RemoveAll(filepath.Dir(linked)))
	if len(own) != 1 {
		t.Fatalf("not saved: %s", r.ws.Message().Text)
	}
	r.ws.Open(document.OpenCopy(own[0]))
	path := filepath.Join(t.TempDir(), "copy.fx.yaml")
	r.saveIn(path)
	saved := open(t, path)
	wantTexture(t, saved, "copy-textures/spark.png")
	if e := saved.Effect().Emitters[0]; e.Rate != effect.Constant(4) || e.Size.X != effect.Constant(2) {
		t.Errorf("the copy has rate %v and size %v", e.Rate, e.Size)
	}
}

func TestUnsavedOverridesThatWaitFollowARename(t *testing.T) {
	path, _ := linkedProject(t)
	r := newRig(t, open(t, path))
	r.ws.Document().Set("emitters[2].rate", effect.Constant(7))
	r.OpenLinked(1)
	r.settle()
	check(t, r.ws.Document().RenameEmitter(0, "embers"))
	r.Back()
	r.rereadLinks() // The host sees the rename before it is saved.
	r.settle()
	r.CloseTab(1)
	r.answer("Save")
	r.answer("Update")
	r.Save()
	r.want(1, false)
	wantFile(t, path, strings.Replace(host, "sparks.size: 2", "embers.size: 2, embers.rate: 7", 1))
}

func TestGoingBackFindsTheEffectAsItWasLeft(t *testing.T) {
	path, _ := linkedProject(t)
	r := newRig(t, open(t, path))
	restored := 0
	r.SetViewpoint = func(workspace.Viewpoint) { restored++ }
	r.ws.Select(1)
	r.ws.ToggleMute(0)
	r.ws.ToggleFold(1)
	r.ws.SetRecording(r.ws.Recording().Along(make([]engine.Transform, 2)))
	r.OpenLinked(1)
	r.settle()
	if r.ws.IsMuted(0) || !r.ws.Recording().Empty() {
		t.Error("the linked file did not open afresh")
	}
	r.Back()
	r.settle()
	if !r.ws.IsMuted(0) || !r.ws.IsFolded(1) || r.ws.Recording().Empty() || r.ws.Selected() != 1 || restored != 1 {
		t.Errorf("muted %v, folded %v, recording %v, selected %d, view restored %d times",
			r.ws.IsMuted(0), r.ws.IsFolded(1), r.ws.Recording(), r.ws.Selected(), restored)
	}
}
