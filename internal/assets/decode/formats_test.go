package decode

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

func testFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func colorFiles(t testing.TB) []os.DirEntry {
	t.Helper()
	files, err := os.ReadDir("testdata/colors")
	if err != nil || len(files) == 0 {
		t.Fatal("no pictures:", err)
	}
	return files
}

// ImageMagick wrote the files. Each is black on the right, and its name says what is on the left.
func TestEveryColourTypeGivesTheSamePicture(t *testing.T) {
	lefts := map[string]color.RGBA{
		"color": {200, 100, 50, 255}, "coloralpha": {120, 60, 30, 153},
		"grey": {100, 100, 100, 255}, "greyalpha": {60, 60, 60, 153}, "white": {255, 255, 255, 255},
	}
	for _, file := range colorFiles(t) {
		texture, err := Texture(testFile(t, "colors/"+file.Name()))
		if err != nil {
			t.Errorf("%s: %v", file.Name(), err)
			continue
		}
		kind, _, _ := strings.Cut(file.Name(), "-")
		for x, want := range map[int]color.RGBA{3: lefts[kind], 28: {A: 255}} {
			got := texture.Image().RGBAAt(x, 13)
			off := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
			if max(off(got.R, want.R), off(got.G, want.G), off(got.B, want.B), off(got.A, want.A)) > 2 {
				t.Errorf("%s: column %d is %v, want %v", file.Name(), x, got, want)
			}
		}
	}
}

func TestBadImageIsRefusedInLittleMemory(t *testing.T) {
	claiming := func(name string, at int, value uint32) []byte {
		file := testFile(t, name)
		binary.LittleEndian.PutUint32(file[at:], value)
		return file
	}
	asPNG, asJPEG := encodedPictures(t)
	scan := asJPEG[bytes.Index(asJPEG, []byte{0xff, startOfScan}) : len(asJPEG)-2]
	padding := make([]byte, 600_000)
	for _, c := range []struct {
		want string
		file []byte
	}{
		{"TIFF image is cut short", []byte("II*\x00\xff\xff\xff\x7f")},
		{"PNG image is cut short", pngClaiming(asPNG, 8192, 8192)},
		{"PNG image is cut short", slices.Concat(pngClaiming(asPNG, 8192, 8192)[:33], []byte("\x00\x10\x00\x00IDAT"), padding)},
		{"JPEG image is cut short", jpegClaiming(asJPEG, 0xc0, 8192)},
		{"JPEG image is cut short", slices.Concat(jpegClaiming(asJPEG, 0xc0, 8192)[:len(asJPEG)-2], padding)},
		{"JPEG image is cut short", jpegClaiming(asJPEG, progressiveFrame, 4096)},
		{"progressive JPEG is 4096 a side", jpegClaiming(asJPEG, progressiveFrame, 4097)},
		{"more than 64 scans", slices.Concat(asJPEG[:len(asJPEG)-2], bytes.Repeat(scan, 64), asJPEG[len(asJPEG)-2:])},
		{"floating-point", testFile(t, "refused/float.tif")},
		{"JPEG compression", testFile(t, "refused/jpeg.tif")},
		{"animated", testFile(t, "refused/animated.webp")},
		{"16384×16384 pixels", claiming("colors/coloralpha-lossless.webp", 21, 1<<28-1)},
		{"WebP image is cut short", claiming("colors/color-lossy.webp", 16, 1<<30)},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Texture(c.file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), c.want) || used > 1<<20 {
			t.Errorf("got %v after taking %d bytes, want an error with %q", err, used, c.want)
		}
	}
}

func FuzzTexture(f *testing.F) {
	for _, file := range colorFiles(f) {
		f.Add(testFile(f, "colors/"+file.Name()))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if texture, err := Texture(file); err == nil {
			if w, h := texture.Size(); min(w, h) < 1 || max(w, h) > limits.TextureSide {
				t.Errorf("the texture is %d×%d", w, h)
			}
		}
	})
}
