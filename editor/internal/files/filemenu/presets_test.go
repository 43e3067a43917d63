package filemenu

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/assets/source"
)

func TestASavedPresetIsAddedWithItsTextureAsOneUndoStep(t *testing.T) {
	r, folder := newRig(t, open(t, sampleProject(t))), t.TempDir()
	var own []*source.Source
	library := r.PresetLibrary(folder, func(read []*source.Source) { own = read })
	library.save(filepath.Join(folder, "mine.fxpack"), r.ws.Document().File(), r.ws.Document().EmitterAlone(0))
	r.settle()
	if len(own) != 1 || own[0].File.Effect.Name != "mine" {
		t.Fatalf("the library holds %v, want mine; the message is %q", own, r.ws.Message().Text)
	}
	doc := document.New()
	r.ws.Open(doc)
	library.Add(own[0])
	r.settle()
	if len(doc.Effect().Emitters) != 2 {
		t.Fatalf("nothing was added: %q", r.ws.Message().Text)
	}
	texture := doc.Effect().Emitters[1].Texture
	if _, err := doc.Assets().Texture(texture); err != nil || !strings.HasSuffix(string(texture), "spark.png") {
		t.Errorf("the texture is %q, %v; want spark.png", texture, err)
	}
	doc.Undo()
	if len(doc.Effect().Emitters) != 1 || doc.CanUndo() {
		t.Error("one undo did not take it all back")
	}
}

func TestAnOwnPresetOpensAsACopyDespiteABrokenNeighbour(t *testing.T) {
	r, folder := newRig(t, document.New()), filepath.Dir(sampleProject(t))
	write(t, filepath.Join(folder, "broken.fx.yaml"), "version: 1\nemitterz: []\n")
	var own []*source.Source
	library := r.PresetLibrary(folder, func(read []*source.Source) { own = read })
	library.Read()
	r.settle()
	if len(own) != 1 || !strings.Contains(r.ws.Message().Text, "broken.fx.yaml") {
		t.Fatalf("read %d presets and said %q; want 1, and the broken one named", len(own), r.ws.Message().Text)
	}
	library.Open(own[0])
	r.settle()
	if r.ws.Document().Path() != "" {
		t.Errorf("Save would write to %s", r.ws.Document().Path())
	}
	r.saveIn(filepath.Join(t.TempDir(), "copy.fx.yaml"))
	wantTexture(t, r.ws.Document(), "copy-textures/spark.png")
}

func TestAPresetIsAddedAsItsFileNowIs(t *testing.T) {
	folder := t.TempDir()
	file := write(t, filepath.Join(folder, "hit.fx.yaml"), "emitters: [{name: a, rate: 1}]")
	r := newRig(t, open(t, file))
	var own []*source.Source
	library := r.PresetLibrary(folder, func(read []*source.Source) { own = read })
	library.Read()
	r.setRate(2)
	r.saveIn(file)
	if got := own[0].File.Effect.Emitters[0].Rate.Min; got != 2 {
		t.Errorf("after a save, the gallery has the rate %v", got)
	}
	write(t, file, "emitters: [{name: a, rate: 3}]")
	r.ws.Open(document.New())
	library.Add(own[0])
	r.settle()
	if got := r.ws.Effect().Emitters[1].Rate.Min; got != 3 {
		t.Errorf("after another program's edit, the rate %v was added", got)
	}
}
