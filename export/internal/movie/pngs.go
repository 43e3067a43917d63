package movie

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"strconv"
	"sync"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// PNGs encodes every frame as a PNG file and hands them to save in order.
func PNGs(ctx context.Context, sequence *frames.Sequence, save func(k int, file []byte) error) error {
	return encodeInOrder(ctx, sequence, func(frame, _ *image.RGBA) ([]byte, error) { return encodePNG(sequence.Stored(frame)) }, save)
}

// FrameName numbers a frame with enough zeros that the names of all count frames sort in order.
func FrameName(k, count int) string {
	return fmt.Sprintf("frame_%0*d.png", max(4, len(strconv.Itoa(count-1))), k)
}

// IsFrameName says whether FrameName gives such names.
var IsFrameName = regexp.MustCompile(`^frame_\d{4,}\.png$`).MatchString

// A compressor is a megabyte, too much to make afresh for each frame.
var pngEncoder = png.Encoder{BufferPool: new(pngBuffers)}

type pngBuffers struct{ pool sync.Pool }

func (b *pngBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (b *pngBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func encodePNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := pngEncoder.Encode(&file, picture)
	return file.Bytes(), err
}
