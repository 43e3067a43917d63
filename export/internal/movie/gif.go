package movie

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"context"
	"encoding/binary"
	"image"
	"io"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/draw/still"
)

// FastestGIF is the highest rate that browsers honour: they stretch a delay under 0.02 s to 0.1 s.
const FastestGIF = 50

// GIF writes a GIF that plays for ever. It goes through the sequence twice, first to choose one palette
// for all the frames.
func GIF(ctx context.Context, to io.Writer, sequence *frames.Sequence) error {
	seen := newHistogram()
	err := sequence.Each(ctx, func(_ int, frame *image.RGBA) error {
		seen.add(still.Straight(frame))
		return nil
	})
	if err != nil {
		return err
	}
	dither := &ditherer{colours: seen.palette()}
	w := gifWriter{out: bufio.NewWriter(to), size: sequence.Size, fps: sequence.FPS}
	w.begin(dither.colours)

	// A frame is written once the next is known, because it must clear up for that one.
	var first, waiting []byte
	err = encodeInOrder(ctx, sequence, func(frame, _ *image.RGBA) ([]byte, error) {
		return dither.indices(still.Straight(frame)), nil
	}, func(k int, next []byte) error {
		frame := waiting
		waiting = next
		if k == 0 {
			first = next
			return nil
		}
		return w.frame(k-1, frame, next)
	})
	if err != nil {
		return err
	}
	if err := w.frame(sequence.Count-1, waiting, first); err != nil {
		return err
	}
	w.put([]byte(";"))
	return w.out.Flush()
}

// A gifWriter leaves errors to its bufio.Writer, which keeps the first for Flush.
type gifWriter struct {
	out  *bufio.Writer
	size image.Point
	fps  float64
	// screen is what a player shows before the next frame is drawn.
	screen []byte
}

func (w *gifWriter) begin(colours []rgb) {
	const fullGlobalPalette = 0xf7
	table := make([]byte, 3*256)
	for i, c := range colours {
		copy(table[3*i:], []byte{byte(c[0]), byte(c[1]), byte(c[2])})
	}
	w.put([]byte("GIF89a"), shorts(w.size.X, w.size.Y), []byte{fullGlobalPalette, clearIndex, 0}, table)
	w.put([]byte("!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"))                          // Repeat for ever.
	w.put([]byte("!\xfe"), []byte{byte(len(marker.Text))}, []byte(marker.Text+"\x00")) // A comment.
	w.screen = bytes.Repeat([]byte{clearIndex}, w.size.X*w.size.Y)
}

// frame writes the rectangle in which a frame differs from the screen. Drawing cannot make a pixel
// clear again, so if the next frame needs that, the rectangle takes those in and is wiped afterwards.
func (w *gifWriter) frame(k int, frame, next []byte) error {
	const hasClearIndex, keep, wipe = 1, 1 << 2, 2 << 2
	vanishing := enclose(w.size, func(i int) bool { return next[i] == clearIndex && frame[i] != clearIndex })
	box := orOnePixel(enclose(w.size, func(i int) bool { return frame[i] != w.screen[i] }).Union(vanishing))
	if k == 0 {
		box = image.Rectangle{Max: w.size} // Some players take the size from the first frame.
	}
	afterwards := byte(keep)
	if !vanishing.Empty() {
		afterwards = wipe
	}

	changes := make([]byte, 0, box.Dx()*box.Dy())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for i := y*w.size.X + box.Min.X; i < y*w.size.X+box.Max.X; i++ {
			index := frame[i]
			if index == w.screen[i] {
				index = clearIndex // Long runs of it compress well.
			}
			changes = append(changes, index)
			w.screen[i] = frame[i]
			if afterwards == wipe {
				w.screen[i] = clearIndex
			}
		}
	}
	w.put([]byte{'!', 0xf9, 4, afterwards | hasClearIndex}, shorts(gifDelay(k, w.fps)), []byte{clearIndex, 0})
	w.put([]byte(","), shorts(box.Min.X, box.Min.Y, box.Dx(), box.Dy()), []byte{0})
	return w.compress(changes)
}

func (w *gifWriter) compress(indices []byte) error {
	const indexBits, longestBlock = 8, 255
	var packed bytes.Buffer
	compressor := lzw.NewWriter(&packed, lzw.LSB, indexBits)
	if _, err := compressor.Write(indices); err != nil {
		return err
	}
	if err := compressor.Close(); err != nil {
		return err
	}
	w.put([]byte{indexBits})
	for block := range slices.Chunk(packed.Bytes(), longestBlock) {
		w.put([]byte{byte(len(block))}, block)
	}
	w.put([]byte{0})
	return w.out.Flush()
}

func (w *gifWriter) put(parts ...[]byte) {
	for _, part := range parts {
		_, _ = w.out.Write(part)
	}
}

// gifDelay gives a frame's time in hundredths of a second. Rounding its start and end, and not its
// length, keeps the error from building up.
func gifDelay(k int, fps float64) int {
	return int(min(math.Round(float64(100*(k+1))/fps)-math.Round(float64(100*k)/fps), math.MaxUint16))
}

func shorts(values ...int) (packed []byte) {
	for _, value := range values {
		packed = binary.LittleEndian.AppendUint16(packed, uint16(value))
	}
	return packed
}
