package movie

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestPNGFramesComeInOrderWithTheChosenAlpha(t *testing.T) {
	for premultiplied, want := range map[bool]color.NRGBA{false: {255, 128, 0, 200}, true: {200, 100, 0, 0}} {
		sequence := sequenceOf(20, image.Pt(20, 2), 30, func(k int, frame *image.RGBA) { frame.SetRGBA(k, 1, color.RGBA{200, 100, 0, 0}) })
		sequence.Premultiplied = premultiplied
		saved := 0
		err := PNGs(t.Context(), sequence, func(k int, file []byte) error {
			read, err := png.Decode(bytes.NewReader(file))
			if err == nil && (k != saved || read.At(k, 1) != want) {
				t.Errorf("file %d is frame %d, with %v", saved, k, read.At(k, 1))
			}
			saved++
			return err
		})
		if err != nil || saved != 20 {
			t.Errorf("%d files: %v", saved, err)
		}
	}
}

func TestFrameNamesSortInOrder(t *testing.T) {
	for count, want := range map[int]string{8: "frame_0007.png", 10000: "frame_0007.png", 10001: "frame_00007.png"} {
		if got := FrameName(7, count); got != want || !IsFrameName(got) {
			t.Errorf("of %d: %s, want %s", count, got, want)
		}
	}
}

func TestAPNGDelaysAreExactFractions(t *testing.T) {
	for fps, want := range map[float64][2]uint16{30: {1, 30}, 12.5: {2, 25}, 29.97: {100, 2997}, 30000.0 / 1001: {1001, 30000}, 0.01: {100, 1}} {
		if got := delayFraction(fps); got != want {
			t.Errorf("%g a second: %v, want %v", fps, got, want)
		}
	}
}

func TestAStillViewerShowsAnAPNGsFirstFrame(t *testing.T) {
	var file bytes.Buffer
	sequence := movingBlock(slate, orange)
	if err := APNG(t.Context(), &file, sequence); err != nil {
		t.Fatal(err)
	}
	read, err := png.Decode(&file)
	if err != nil || !bytes.Equal(read.(*image.NRGBA).Pix, frameOf(sequence, 0).Pix) {
		t.Errorf("not the first frame: %v", err)
	}
}

func TestFFmpegPlaysAnimationsPixelForPixel(t *testing.T) {
	needFFmpeg(t)
	for name, c := range map[string]struct {
		behind, block color.RGBA
	}{
		"solid.gif":  {slate, orange},
		"clear.gif":  {color.RGBA{}, orange},
		"solid.apng": {slate, orange},
		"clear.apng": {color.RGBA{}, orange},
		"soft.apng":  {color.RGBA{}, color.RGBA{51, 0, 17, 85}},
	} {
		t.Run(name, func(t *testing.T) {
			var file bytes.Buffer
			sequence, path := movingBlock(c.behind, c.block), filepath.Join(t.TempDir(), name)
			if err := animations[filepath.Ext(name)[1:]](t.Context(), &file, sequence); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, file.Bytes(), 0o666); err != nil {
				t.Fatal(err)
			}
			if got := probe(t, path, "nb_read_frames"); got != "8" {
				t.Fatalf("%s frames", got)
			}
			pixels := played(t, path)
			for pixel := range slices.Chunk(pixels, 4) {
				if pixel[3] == 0 {
					clear(pixel) // The colour under a clear pixel is the player's choice.
				}
			}
			for k := range sequence.Count {
				if want := sequence.Stored(frameOf(sequence, k)).Pix; !bytes.Equal(pixels[k*len(want):][:len(want)], want) {
					t.Errorf("frame %d differs", k)
				}
			}
		})
	}
}

func probe(t *testing.T, path, entries string) string {
	t.Helper()
	return strings.TrimSpace(string(run(t, "ffprobe", "-count_frames", "-show_entries", "stream="+entries, "-of", "csv=p=0", "file:"+path)))
}
