package settingsform

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"time"

	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/files/assetlinks"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// write puts a small image, or a triangle for an OBJ name, beside the effect and gives its path.
func (r *rig) write(name string) string {
	r.t.Helper()
	path, data := filepath.Join(filepath.Dir(r.w.Document().Path()), name), new(bytes.Buffer)
	if assetlinks.IsMesh(name) {
		data.WriteString("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
	} else if err := png.Encode(data, image.NewGray(image.Rect(0, 0, 4, 4))); err != nil {
		r.t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(path, data.Bytes(), 0o600); err != nil {
		r.t.Fatal(err)
	}
	return path
}

func TestPickerTriesWhatIsUnderThePointerAndKeepsWhatIsClicked(t *testing.T) {
	r := newRig(t, tall, "")
	r.write("art/puff.png")
	r.do("texture")
	r.control("textures.puff.png").(desktop.Hoverable).MouseIn(&desktop.MouseEvent{})
	if r.emitter().Texture != "art/puff.png" {
		t.Fatalf("pointing shows %q", r.emitter().Texture)
	}
	r.do("textures.puff.png")
	if r.canvas.Overlays().Top() != nil {
		t.Fatal("the picker stayed open after a click")
	}
	r.do("texture")
	r.control("textures.Flame").(desktop.Hoverable).MouseIn(&desktop.MouseEvent{})
	r.canvas.Overlays().Top().(*widgets.Popover).Close()
	if r.emitter().Texture != "art/puff.png" || r.emitter().Frames.Columns != 0 {
		t.Errorf("closing left %q in %+v", r.emitter().Texture, r.emitter().Frames)
	}
	r.w.Document().Undo()
	if r.w.Document().CanUndo() || r.w.Document().Dirty() {
		t.Error("pointing left an undo step")
	}
}

func TestDroppedFileGoesToTheSelectedEmitter(t *testing.T) {
	r := newRig(t, tall, "")
	r.w.Select(1)
	if r.Drop("other.fx.yaml", fyne.Position{}) {
		t.Error("an effect was taken for artwork")
	}
	r.Drop(r.write("art/Puff.PNG"), fyne.Position{})
	r.Drop(r.write("rock.obj"), fyne.Position{})
	if b := r.w.Effect().Emitters[1]; b.Texture != "art/Puff.PNG" || b.Render.Mode != "mesh" || b.Render.Mesh != "rock.obj" {
		t.Errorf("got %q and %+v", b.Texture, b.Render)
	}
	r.w.Document().Undo()
	r.w.Document().Undo()
	for selected, want := range map[int]string{workspace.WholeEffect: "select an emitter", 0: "cannot find"} {
		r.w.Select(selected)
		r.Drop(filepath.Join(t.TempDir(), "gone.png"), fyne.Position{})
		if r.w.Document().Dirty() || !strings.Contains(r.w.Message().Text, want) {
			t.Errorf("said %q, want %q and no change", r.w.Message().Text, want)
		}
	}
}

func TestRelinkingFindsTheMissingNeighboursInOneStep(t *testing.T) {
	r := newRig(t, tall, "texture: old/a.png, shape: {texture: lost.png}, render: {bandTexture: far/b.png, mesh: old/3d/c.obj}")
	r.w.Document().Set("emitters[1].texture", r.emitter().Texture)
	before := r.w.Effect()
	for _, name := range []string{"new/a.png", "new/b.png", "new/3d/c.obj"} {
		r.write(name)
	}
	r.picked = "new/a.png"
	r.do("texture; textures.file")
	if got := strings.Join(assetlinks.Named(r.w.Effect()), " "); got != "lost.png new/a.png new/b.png new/3d/c.obj" {
		t.Errorf("the effect names %s", got)
	}
	r.w.Document().Undo()
	if !sameEffect(r.w.Effect(), before) {
		t.Error("one undo did not take it all back")
	}
}

func TestMissingTextureIsLoadedWhenItAppearsAndIsNoEdit(t *testing.T) {
	r := newRig(t, tall, "texture: late.png")
	tile := r.control("texture").(*textureTile)
	ticks := make(chan time.Time)
	calls := make(chan func())
	defer close(ticks)
	assetlinks.Watch(r.w, ticks, func(call func()) { calls <- call })
	if !tile.broken {
		t.Fatal("a missing texture is not marked")
	}
	r.write("late.png")
	ticks <- time.Time{}
	(<-calls)()
	if tile.broken || r.w.Document().Dirty() {
		t.Errorf("broken %v, unsaved %v; want neither", tile.broken, r.w.Document().Dirty())
	}
}

func TestPickerOffersAMissingTexturesNamesakeAndRelinksFromIt(t *testing.T) {
	r := newRig(t, tall, "texture: old/a.png, render: {bandTexture: old/b.png}")
	for _, name := range []string{"art/ui/deep/a.png", "art/ui/deep/b.png", ".cache/a.png"} {
		r.write(name)
	}
	r.do("texture; textures.a.png")
	if got := strings.Join(assetlinks.Named(r.w.Effect()), " "); got != "art/ui/deep/a.png art/ui/deep/b.png" {
		t.Errorf("the effect names %s", got)
	}
}
