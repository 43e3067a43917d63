package assets

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"
	"time"
)

func TestReloadedFollowsAFileThatComesChangesAndGoes(t *testing.T) {
	files := fstest.MapFS{}
	set := In(files, ".")
	for step, c := range []struct {
		width int // 0 for no file
		want  int
	}{{0, 64}, {3, 3}, {5, 5}, {0, 64}} {
		delete(files, "a.png")
		if c.width > 0 {
			var data bytes.Buffer
			if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, c.width, 1))); err != nil {
				t.Fatal(err)
			}
			files["a.png"] = &fstest.MapFile{Data: data.Bytes(), ModTime: time.Unix(int64(step), 0)}
		}
		_, _ = set.Texture("a.png") // One reader's seeing the change must not hide it from the rest.
		next := set.Reloaded()
		if (next != set) != (step > 0) {
			t.Fatalf("step %d: reloaded is %v", step, next != set)
		}
		set = next
		if texture, _ := set.Texture("a.png"); texture.Image().Rect.Dx() != c.want || set.Reloaded() != set {
			t.Fatalf("step %d: %d wide, want %d and no further reload", step, texture.Image().Rect.Dx(), c.want)
		}
	}
}

func BenchmarkLookingAtTwentyUnchangedFiles(b *testing.B) {
	folder := b.TempDir()
	set := Disk(folder)
	for i := range 20 {
		name := strconv.Itoa(i) + ".png"
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			b.Fatal(err)
		}
		set.note(name)
	}
	for b.Loop() {
		set.Reloaded()
	}
}
