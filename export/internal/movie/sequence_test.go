package movie

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io"
	"os/exec"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

func sequenceOf(count int, size image.Point, fps float64, paint func(k int, frame *image.RGBA)) *frames.Sequence {
	return &frames.Sequence{Count: count, Size: size, FPS: fps, NewDrawer: func() frames.Drawer {
		return func(_ context.Context, k int) *image.RGBA {
			frame := image.NewRGBA(image.Rectangle{Max: size})
			paint(k, frame)
			return frame
		}
	}}
}

func frameOf(sequence *frames.Sequence, k int) *image.RGBA {
	return sequence.NewDrawer()(context.Background(), k)
}

func fill(frame *image.RGBA, box image.Rectangle, c color.Color) {
	draw.Draw(frame, box, image.NewUniform(c), image.Point{}, draw.Src)
}

// wanderer has a block that moves past a still one, rests, vanishes, and fills the whole picture.
func movingBlock(behind, block color.RGBA) *frames.Sequence {
	places := []image.Rectangle{
		image.Rect(0, 0, 4, 4), image.Rect(2, 1, 6, 5), image.Rect(2, 1, 6, 5), image.Rect(17, 9, 21, 13),
		{}, image.Rect(0, 0, 21, 13), image.Rect(9, 5, 12, 9), image.Rect(8, 4, 14, 10),
	}
	return sequenceOf(len(places), image.Pt(21, 13), 24, func(k int, frame *image.RGBA) {
		fill(frame, frame.Rect, behind)
		fill(frame, image.Rect(7, 3, 10, 6), color.RGBA{1, 2, 250, 255})
		fill(frame, places[k], block)
	})
}

var (
	orange = color.RGBA{255, 128, 0, 255}
	slate  = color.RGBA{33, 37, 45, 255}
)

func needFFmpeg(t *testing.T) {
	t.Helper()
	for _, program := range []string{"ffmpeg", "ffprobe"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

func run(t *testing.T, program string, arguments ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command(program, append([]string{"-v", "error"}, arguments...)...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}

// played gives the straight pixels of every frame of a file, one after another, as ffmpeg sees them.
func played(t *testing.T, path string, options ...string) []byte {
	t.Helper()
	return run(t, "ffmpeg", append(options, "-i", "file:"+path, "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-")...)
}

var errDiskFull = errors.New("disk full")

type smallDisk struct{ room int }

func (d *smallDisk) Write(data []byte) (int, error) {
	d.room -= len(data)
	if d.room < 0 {
		return 0, errDiskFull
	}
	return len(data), nil
}

var animations = map[string]func(context.Context, io.Writer, *frames.Sequence) error{"gif": GIF, "apng": APNG}

func TestAnAnimationReportsAFullDiskWhereverItFills(t *testing.T) {
	for name, write := range animations {
		var whole bytes.Buffer
		if err := write(t.Context(), &whole, movingBlock(slate, orange)); err != nil {
			t.Fatal(err)
		}
		for _, room := range []int{0, whole.Len() - 100, whole.Len() - 1} {
			if err := write(t.Context(), &smallDisk{room}, movingBlock(slate, orange)); !errors.Is(err, errDiskFull) {
				t.Errorf("%s with room for %d bytes of %d: %v", name, room, whole.Len(), err)
			}
		}
	}
}

func TestAnAnimationStopsWhenCancelled(t *testing.T) {
	for name, write := range animations {
		ctx, cancel := context.WithCancel(t.Context())
		sequence := movingBlock(slate, orange)
		sequence.OnFrame = func(*image.RGBA) { cancel() }
		if err := write(ctx, io.Discard, sequence); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
