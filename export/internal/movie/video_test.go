package movie

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// fading is of odd size: orange on the left, and on the right a green that grows more solid.
func fading() *frames.Sequence {
	return sequenceOf(5, image.Pt(63, 33), 12.5, func(k int, frame *image.RGBA) {
		fill(frame, image.Rect(0, 0, 32, 33), orange)
		fill(frame, image.Rect(32, 0, 63, 33), color.RGBA{0, uint8(50 + 50*k), 0, uint8(50 + 50*k)})
	})
}

func TestVideosHoldTheirFramesAndRepeatByteForByte(t *testing.T) {
	needFFmpeg(t)
	for name, c := range map[string]struct {
		write   func(context.Context, string, *frames.Sequence) error
		decoder string
		size    image.Point
		stream  string
		green   func(alpha int) [4]int
	}{
		"mp4 is even and over black": {MP4, "h264", image.Pt(64, 34), "h264,64,34,25/2,5", func(a int) [4]int { return [4]int{0, a, 0, 255} }},
		"webm has alpha":             {WebM, "libvpx-vp9", image.Pt(63, 33), "vp9,63,33,25/2,5", func(a int) [4]int { return [4]int{0, 255, 0, a} }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			names := []string{`-y it's a name.tmp`, "plain"}
			if filepath.Separator == '/' {
				names[1] = `pipe:1 "quoted" %03d`
			}
			var files [2][]byte
			for i, path := range names {
				if err := c.write(t.Context(), path, fading()); err != nil {
					t.Fatal(err)
				}
				files[i], _ = os.ReadFile(path)
			}
			if len(files[0]) == 0 || !bytes.Equal(files[0], files[1]) {
				t.Errorf("the files, of %d and %d bytes, are empty or differ", len(files[0]), len(files[1]))
			}
			if got := probe(t, names[0], "codec_name,width,height,r_frame_rate,nb_read_frames"); got != c.stream {
				t.Fatalf("%s, want %s", got, c.stream)
			}
			pixels := played(t, names[0], "-c:v", c.decoder)
			for k := range 5 {
				for at, want := range map[image.Point][4]int{{8, 8}: {255, 128, 0, 255}, c.size.Sub(image.Pt(1, 1)): c.green(50 + 50*k)} {
					got := pixels[4*((k*c.size.Y+at.Y)*c.size.X+at.X):][:4]
					for i := range want {
						if miss := int(got[i]) - want[i]; max(miss, -miss) > 5 {
							t.Fatalf("frame %d at %v is %v, want %v", k, at, got, want)
						}
					}
				}
			}
		})
	}
}

func TestAMissingFFmpegIsExplained(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if err := MP4(t.Context(), filepath.Join(t.TempDir(), "a"), fading()); err == nil || !strings.Contains(err.Error(), "install ffmpeg") {
		t.Error(err)
	}
}

func TestFFmpegsOwnErrorIsShown(t *testing.T) {
	needFFmpeg(t)
	sequence := sequenceOf(50, image.Pt(256, 256), 30, func(int, *image.RGBA) {})
	err := WebM(t.Context(), filepath.Join(t.TempDir(), "missing", "a"), sequence)
	if err == nil || !strings.Contains(err.Error(), "No such file or directory") {
		t.Error(err)
	}
}

func TestACancelledVideoSaysSo(t *testing.T) {
	needFFmpeg(t)
	ctx, cancel := context.WithCancel(t.Context())
	sequence := fading()
	sequence.OnFrame = func(*image.RGBA) { cancel() }
	if err := MP4(ctx, filepath.Join(t.TempDir(), "a"), sequence); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestVideosAreTaggedWithTheirColourSpace(t *testing.T) {
	needFFmpeg(t)
	for name, write := range map[string]func(context.Context, string, *frames.Sequence) error{"mp4": MP4, "webm": WebM} {
		path := filepath.Join(t.TempDir(), name)
		if err := write(t.Context(), path, fading()); err != nil {
			t.Fatal(err)
		}
		// sRGB has the primaries of BT.709, and the transfer of IEC 61966-2-1.
		for tag, want := range map[string]string{
			"color_range": "tv", "color_space": "bt709", "color_primaries": "bt709", "color_transfer": "iec61966-2-1",
		} {
			if got := probe(t, path, tag); got != want {
				t.Errorf("%s: %s is %s, want %s", name, tag, got, want)
			}
		}
	}
}
