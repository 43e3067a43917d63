package filing

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/internal/source"
)

func TestASavedPresetIsAddedWithItsTextureAsOneUndoStep(t *testing.T) {
	r, folder := newRig(t, open(t, project(t))), t.TempDir()
	var own []*source.Source
	shelf := r.Shelf(folder, func(read []*source.Source) { own = read })
	shelf.save(filepath.Join(folder, "mine.fxpack"), r.ws.Document().File(), r.ws.Document().EmitterAlone(0))
	if r.settle(); len(own) != 1 || own[0].File.Effect.Name != "mine" {
		t.Fatalf("the shelf holds %v, want mine; the message is %q", own, r.ws.Message().Text)
	}
	doc := document.New()
	r.ws.Open(doc)
	shelf.Add(own[0])
	if r.settle(); len(doc.Effect().Emitters) != 2 {
		t.Fatalf("nothing was added: %q", r.ws.Message().Text)
	}
	texture := doc.Effect().Emitters[1].Texture
	if _, err := doc.Assets().Texture(texture); err != nil || !strings.HasSuffix(string(texture), "spark.png") {
		t.Errorf("the texture is %q, %v; want spark.png", texture, err)
	}
	if doc.Undo(); len(doc.Effect().Emitters) != 1 || doc.CanUndo() {
		t.Error("one undo did not take it all back")
	}
}

func TestAnOwnPresetOpensAsACopyDespiteABrokenNeighbour(t *testing.T) {
	r, folder := newRig(t, document.New()), filepath.Dir(project(t))
	write(t, filepath.Join(folder, "broken.fx.yaml"), "version: 1\nemitterz: []\n")
	var own []*source.Source
	shelf := r.Shelf(folder, func(read []*source.Source) { own = read })
	shelf.Read()
	if r.settle(); len(own) != 1 || !strings.Contains(r.ws.Message().Text, "broken.fx.yaml") {
		t.Fatalf("read %d presets and said %q; want 1, and the broken one named", len(own), r.ws.Message().Text)
	}
	shelf.Open(own[0])
	if r.settle(); r.ws.Document().Path() != "" {
		t.Errorf("Save would write to %s", r.ws.Document().Path())
	}
	r.saveIn(filepath.Join(t.TempDir(), "copy.fx.yaml"))
	wantTexture(t, r.ws.Document(), "copy-textures/spark.png")
}
