package movie

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

var errNoFFmpeg = errors.New("MP4 and WebM need the ffmpeg program, which is not on the PATH: " +
	"install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or export an APNG or a GIF, which need nothing")

// A video is what ffmpeg is fed and told for one format.
type video struct {
	size image.Point
	// layout is ffmpeg's name for the order of the bytes that pixels gives.
	layout   string
	pixels   func(frame *image.RGBA) []byte
	encoding string
}

// MP4 writes H.264 of MP4Size. It has no alpha: whatever is clear shows black.
func MP4(ctx context.Context, path string, sequence *frames.Sequence) error {
	size := MP4Size(sequence.Size)
	return video{
		size: size,
		// Premultiplied colour without its alpha is the picture over black.
		layout:   "rgb0",
		pixels:   func(frame *image.RGBA) []byte { return extend(frame, size) },
		encoding: "-c:v libx264 -pix_fmt yuv420p -crf 16 -movflags +faststart -f mp4",
	}.write(ctx, path, sequence)
}

// MP4Size rounds a size up to the even one that players need.
func MP4Size(size image.Point) image.Point { return size.Add(image.Pt(size.X%2, size.Y%2)) }

// WebM writes VP9 with alpha.
func WebM(ctx context.Context, path string, sequence *frames.Sequence) error {
	return video{
		size:     sequence.Size,
		layout:   "rgba",
		pixels:   func(frame *image.RGBA) []byte { return sequence.Stored(frame).Pix },
		encoding: "-c:v libvpx-vp9 -pix_fmt yuva420p -crf 18 -b:v 0 -auto-alt-ref 0 -row-mt 1 -deadline realtime -cpu-used 5 -f webm",
	}.write(ctx, path, sequence)
}

// extend repeats a frame's last column and row to fill a size.
func extend(frame *image.RGBA, size image.Point) []byte {
	if frame.Rect.Size() == size {
		return frame.Pix
	}
	pixels := make([]byte, 0, 4*size.X*size.Y)
	for y := range size.Y {
		row := frame.Pix[min(y, frame.Rect.Dy()-1)*frame.Stride:][:4*frame.Rect.Dx()]
		pixels = append(pixels, row...)
		pixels = append(pixels, row[len(row)-4*(size.X-frame.Rect.Dx()):]...)
	}
	return pixels
}

func (v video) arguments(path string, fps float64) []string {
	return slices.Concat(
		strings.Fields("-hide_banner -loglevel error -xerror -y -f rawvideo"),
		[]string{"-pix_fmt", v.layout, "-video_size", fmt.Sprintf("%dx%d", v.size.X, v.size.Y)},
		[]string{"-framerate", strconv.FormatFloat(fps, 'f', -1, 64), "-i", "pipe:0"},
		// Left untagged, the colours shift by each player's guess. From version 7.1 ffmpeg takes the
		// tags from the filtered frames, and before that from the options.
		[]string{"-vf", "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp," +
			"setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"},
		strings.Fields("-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv"),
		// No dates or random ids, so that an export repeats byte for byte.
		strings.Fields("-fflags +bitexact -flags:v +bitexact"),
		[]string{"-metadata", "comment=" + marker.Text},
		strings.Fields(v.encoding),
		// The prefix keeps a dash from making the name an option, and a colon from making it a protocol.
		[]string{"file:" + path},
	)
}

func (v video) write(ctx context.Context, path string, sequence *frames.Sequence) error {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return errNoFFmpeg
	}
	var complaints firstBytes
	command := exec.CommandContext(ctx, program, v.arguments(path, sequence.FPS)...)
	hideConsole(command)
	command.Stderr = &complaints
	command.WaitDelay = 5 * time.Second // An ffmpeg behind a wrapper script outlives the kill, holding the pipes.
	input, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return errors.Join(ctx.Err(), fmt.Errorf("cannot start ffmpeg: %w", err))
	}
	var fed, ended error
	func() {
		defer func() { ended = command.Wait() }() // Even after a panic in drawing, ffmpeg must end before its file is removed.
		fed = v.feed(ctx, input, sequence)
	}()

	said := strings.TrimSpace(strings.ReplaceAll(string(complaints), "file:"+path, "the video"))
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case said != "":
		// Some versions report a failure to finish the file, and still exit with 0.
		return fmt.Errorf("ffmpeg failed: %s", said)
	case ended != nil:
		return fmt.Errorf("ffmpeg failed: %w", ended)
	case fed != nil:
		return fmt.Errorf("ffmpeg stopped before the last frame: %w", fed)
	}
	return nil
}

func (v video) feed(ctx context.Context, input io.WriteCloser, sequence *frames.Sequence) (err error) {
	defer func() { err = errors.Join(err, input.Close()) }()
	return sequence.Each(ctx, func(_ int, frame *image.RGBA) error {
		_, err := input.Write(v.pixels(frame))
		return err
	})
}

// firstBytes keeps the start of what is written to it, which is where ffmpeg names the cause.
type firstBytes []byte

func (o *firstBytes) Write(text []byte) (int, error) {
	const room = 2000
	*o = append(*o, text[:min(len(text), room-len(*o))]...)
	return len(text), nil
}
