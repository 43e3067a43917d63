package movie

import (
	"bufio"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"math"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// APNG writes an animated PNG that plays for ever. Each frame holds only the rectangle that changed.
func APNG(ctx context.Context, to io.Writer, sequence *frames.Sequence) error {
	w := apngWriter{out: bufio.NewWriter(to), delay: delayFraction(sequence.FPS)}
	w.begin(sequence)
	err := encodeInOrder(ctx, sequence, func(frame, before *image.RGBA) (apngFrame, error) {
		box := frame.Rect
		if before != nil {
			box = orOnePixel(enclose(sequence.Size, func(i int) bool { return [4]byte(frame.Pix[4*i:]) != [4]byte(before.Pix[4*i:]) }))
		}
		file, err := encodePNG(keepingAlpha(sequence.Stored(frame).SubImage(box).(*image.NRGBA)))
		if err != nil {
			return apngFrame{}, err
		}
		return apngFrame{box, compressedRows(file)}, nil
	}, w.frame)
	if err != nil {
		return err
	}
	w.chunk("IEND")
	return w.out.Flush()
}

type apngFrame struct {
	box  image.Rectangle
	rows []byte
}

// keepingAlpha stops image/png from dropping the alpha channel of an opaque frame: all the frames
// share one header.
func keepingAlpha(picture *image.NRGBA) image.Image {
	if picture.Opaque() {
		return neverOpaque{picture}
	}
	return picture
}

type neverOpaque struct{ *image.NRGBA }

func (neverOpaque) Opaque() bool { return false }

// compressedRows joins the IDAT chunks of a file that image/png wrote.
func compressedRows(file []byte) (rows []byte) {
	for rest := file[len(pngSignature):]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest)
		if string(rest[4:8]) == "IDAT" {
			rows = append(rows, rest[8:][:length]...)
		}
		rest = rest[length+12:]
	}
	return rows
}

// delayFraction gives the 16-bit numerator and denominator nearest to 1/fps.
func delayFraction(fps float64) (best [2]uint16) {
	least := math.Inf(1)
	for seconds := 1.0; seconds <= math.MaxUint16 && least > 1e-12; seconds++ {
		frames := min(max(math.Round(seconds*fps), 1), math.MaxUint16)
		if miss := math.Abs(frames/seconds - fps); miss < least {
			best, least = [2]uint16{uint16(seconds), uint16(frames)}, miss
		}
	}
	return best
}

// An apngWriter leaves errors to its bufio.Writer, which keeps the first for Flush.
type apngWriter struct {
	out      *bufio.Writer
	delay    [2]uint16
	sequence int
}

func (w *apngWriter) begin(sequence *frames.Sequence) {
	const depth, trueColourWithAlpha, forEver = 8, 6, 0
	_, _ = w.out.WriteString(pngSignature)
	w.chunk("IHDR", words(sequence.Size.X, sequence.Size.Y), []byte{depth, trueColourWithAlpha, 0, 0, 0})
	w.chunk("acTL", words(sequence.Count, forEver))
	w.chunk("tEXt", []byte(marker.PNGText))
}

func (w *apngWriter) frame(k int, f apngFrame) error {
	const keepAfterwards, replaceWhatIsUnder = 0, 0
	w.chunk("fcTL", w.next(), words(f.box.Dx(), f.box.Dy(), f.box.Min.X, f.box.Min.Y),
		binary.BigEndian.AppendUint16(nil, w.delay[0]), binary.BigEndian.AppendUint16(nil, w.delay[1]),
		[]byte{keepAfterwards, replaceWhatIsUnder})
	if k == 0 {
		w.chunk("IDAT", f.rows)
	} else {
		w.chunk("fdAT", w.next(), f.rows)
	}
	return w.out.Flush()
}

func (w *apngWriter) next() []byte {
	w.sequence++
	return words(w.sequence - 1)
}

func (w *apngWriter) chunk(kind string, parts ...[]byte) {
	body := []byte(kind)
	for _, part := range parts {
		body = append(body, part...)
	}
	_, _ = w.out.Write(words(len(body) - len(kind)))
	_, _ = w.out.Write(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
}

func words(values ...int) (packed []byte) {
	for _, value := range values {
		packed = binary.BigEndian.AppendUint32(packed, uint32(value))
	}
	return packed
}
