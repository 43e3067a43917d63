package assets

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func pngOfWidth(t *testing.T, width int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 1))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func sampleFolder(t *testing.T) fstest.MapFS {
	return fstest.MapFS{
		"fx/near.png":  {Data: pngOfWidth(t, 3)},
		"art/far.png":  {Data: pngOfWidth(t, 5)},
		"fx/notes.png": {Data: []byte("not a picture")},
	}
}

func TestTexturesAreFoundFromTheEffectsFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, sampleFolder(t)); err != nil {
		t.Fatal(err)
	}
	for _, set := range []*Set{Disk(filepath.Join(dir, "fx")), In(sampleFolder(t), "fx")} {
		for name, want := range map[effect.Texture]int{"near.png": 3, "./near.png": 3, "../art/far.png": 5} {
			texture, err := set.Texture(name)
			again, _ := set.Texture(name)
			if width, _ := texture.Size(); err != nil || width != want || again != texture {
				t.Errorf("%s: width %d, %v, kept %v; want width %d, kept", name, width, err, again == texture, want)
			}
		}
	}
}

func TestBadTextureGivesItsCauseAndAPlaceholder(t *testing.T) {
	files := sampleFolder(t)
	files["fx/pipe.png"] = &fstest.MapFile{Mode: fs.ModeNamedPipe}
	for name, want := range map[effect.Texture]string{
		"gone.png": `cannot find "gone.png"`, "Near.PNG": `there is "near.png"`, "notes.png": "not a PNG, JPEG, WebP, TIFF, TGA or PSD",
		"../art": "is a folder", "pipe.png": "not an ordinary file", "builtin:smok": `did you mean "smoke"`,
		"../../art/far.png": "lies outside", "/art/far.png": "lies outside", "C:/art/far.png": "lies outside",
	} {
		texture, err := In(files, "fx").Texture(name)
		if err == nil || !strings.Contains(err.Error(), want) || texture.Image().RGBAAt(0, 0).A != 255 {
			t.Errorf("%s: got %v, want %q and something to see", name, err, want)
		}
	}
}

func TestTextureFollowsItsFile(t *testing.T) {
	dir := t.TempDir()
	set := Disk(dir)
	if _, err := set.Texture("a.png"); err == nil {
		t.Fatal("found a file that is not there yet")
	}
	for _, want := range []int{1, 4000} {
		if err := os.WriteFile(filepath.Join(dir, "a.png"), pngOfWidth(t, want), 0o666); err != nil {
			t.Fatal(err)
		}
		texture, err := set.Texture("a.png")
		if width, _ := texture.Size(); err != nil || width != want {
			t.Errorf("width %d, %v; want %d", width, err, want)
		}
	}
}

func TestHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.png")
	if err := os.WriteFile(path, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, limits.TextureBytes+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Disk(".").ReadFile(filepath.ToSlash(path)); err == nil || !strings.Contains(err.Error(), "larger than 128 MB") {
		t.Errorf("got %v", err)
	}
}

func TestNoTextureIsASoftDotThatAllEffectsShare(t *testing.T) {
	dot, err := Disk(".").Texture("")
	other, _ := In(fstest.MapFS{}, ".").Texture("builtin:dot")
	width, height := dot.Size()
	if centre, corner := dot.Image().RGBAAt(width/2, height/2).A, dot.Image().RGBAAt(0, 0).A; err != nil || centre < 240 || corner != 0 || other != dot {
		t.Errorf("%v; alpha %d at the centre and %d at a corner; shared %v", err, centre, corner, other == dot)
	}
}
