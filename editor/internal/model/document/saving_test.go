package document

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const sample = `version: 1
# A comment to keep.
emitters:
  - name: flames
    rate: 40.0   # as it was typed
    texture: art/flame.png
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

func read(path string) string { return string(must(os.ReadFile(path))) }

// openSample opens ROOT/fx/fire.fx.yaml, beside which is an empty folder ROOT/other.
func openSample(t *testing.T) (d *Document, root string) {
	t.Helper()
	root = t.TempDir()
	write(t, filepath.Join(root, "fx/fire.fx.yaml"), []byte(sample))
	write(t, filepath.Join(root, "fx/art/flame.png"), picture())
	write(t, filepath.Join(root, "other/notes.txt"), nil)
	return Open(must(ondisk.Open(filepath.Join(root, "fx/fire.fx.yaml")))), root
}

func picture() []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewNRGBA(image.Rect(0, 0, 2, 2))); err != nil {
		panic(err)
	}
	return data.Bytes()
}

func save(t *testing.T, d *Document, path string) {
	t.Helper()
	saving := d.BeginSave(path)
	if err := saving.Write(); err != nil {
		t.Fatal(err)
	}
	d.FinishSave(saving)
}

func wantTexture(t *testing.T, d *Document, want effect.Texture) {
	t.Helper()
	got := d.Effect().Emitters[0].Texture
	if _, err := d.Assets().Texture(got); got != want || err != nil {
		t.Errorf("the texture is %q, %v; want %q", got, err, want)
	}
}

func TestSavingChangesOneLineAndSavingAfterUndoRestoresEveryByte(t *testing.T) {
	d, _ := openSample(t)
	d.Set(ratePath, effect.Constant(55))
	save(t, d, d.Path())
	if got := read(d.Path()); got != strings.Replace(sample, "40.0", "55", 1) || d.Dirty() {
		t.Errorf("dirty %v, with\n%s", d.Dirty(), got)
	}
	d.Undo()
	if !d.Dirty() {
		t.Error("undoing past a save leaves the document clean")
	}
	save(t, d, d.Path())
	if got := read(d.Path()); got != sample {
		t.Errorf("got\n%s", got)
	}
}

func TestSavingElsewhereKeepsTexturesThroughoutTheHistory(t *testing.T) {
	d, root := openSample(t)
	d.Set(ratePath, effect.Constant(55))
	save(t, d, filepath.Join(root, "other/copy.fx.yaml"))
	wantTexture(t, d, "../fx/art/flame.png")
	wantTexture(t, Open(must(ondisk.Open(d.Path()))), "../fx/art/flame.png")
	if d.Dirty() || d.Title() != "copy.fx.yaml" || d.Stem() != "copy" {
		t.Errorf("dirty %v, title %q, stem %q", d.Dirty(), d.Title(), d.Stem())
	}
	d.Undo()
	wantTexture(t, d, "../fx/art/flame.png")
	if rate(d) != 40 || d.CanUndo() {
		t.Errorf("one undo gives rate %v, and more to undo: %v", rate(d), d.CanUndo())
	}
	if got := read(filepath.Join(root, "fx/fire.fx.yaml")); got != sample {
		t.Errorf("the first file became\n%s", got)
	}
}

func TestATexturePickedBeforeTheFirstSaveBecomesRelative(t *testing.T) {
	_, root := openSample(t)
	flame := filepath.Join(root, "fx/art/flame.png")
	for _, d := range []*Document{New(), Open(must(ondisk.Open("preset:campfire")))} {
		if d.Path() != "" || d.Dirty() {
			t.Errorf("%s starts with path %q, dirty %v", d.Title(), d.Path(), d.Dirty())
		}
		d.Set("emitters[0].texture", effect.Texture(d.Relative(flame)))
		wantTexture(t, d, effect.Texture(filepath.ToSlash(flame)))
		save(t, d, filepath.Join(root, "fx/new.fx.yaml"))
		wantTexture(t, d, "art/flame.png")
		if got := d.Relative(flame); got != "art/flame.png" {
			t.Errorf("Relative gives %q", got)
		}
	}
}

func TestSavingABundleUnpacksItsTexturesOverNoOtherFile(t *testing.T) {
	d, root := openSample(t)
	bundle, taken := filepath.Join(root, "fire.fxpack"), filepath.Join(root, "other/out-textures/flame.png")
	writeBundle(t, d, bundle)
	write(t, taken, []byte("another picture"))
	d = Open(must(ondisk.Open(bundle)))
	if d.Path() != "" || !d.Bundled() {
		t.Fatalf("a bundle opens with path %q, bundled %v", d.Path(), d.Bundled())
	}
	save(t, d, filepath.Join(root, "other/out.fx.yaml"))
	wantTexture(t, d, "out-textures/flame-2.png")
	if read(taken) != "another picture" || d.Bundled() {
		t.Errorf("the other file holds %q; bundled %v", read(taken), d.Bundled())
	}
}

func TestAnEditDuringASaveStaysUnsaved(t *testing.T) {
	d, _ := openSample(t)
	saving := d.BeginSave(d.Path())
	d.Set(ratePath, effect.Constant(55))
	if err := saving.Write(); err != nil {
		t.Fatal(err)
	}
	d.FinishSave(saving)
	if rate(d) != 55 || !d.Dirty() || read(d.Path()) != sample {
		t.Errorf("rate %v, dirty %v, file\n%s", rate(d), d.Dirty(), read(d.Path()))
	}
}

func writeBundle(t *testing.T, d *Document, path string) {
	t.Helper()
	fx := must(export.Parse(export.Draft{Text: d.File().Bytes(d.Effect()), Path: d.Path()}))
	if _, err := fx.Write(t.Context(), export.Settings{Format: export.FormatBundle}, export.Options{Path: path}); err != nil {
		t.Fatal(err)
	}
}
