//go:build !hostassets

package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"

	"golang.org/x/image/webp"
)

func measureWebP(file []byte) (size image.Point, err error) {
	const flagsAt, animated = 20, 1 << 1
	if len(file) <= flagsAt {
		return size, io.ErrUnexpectedEOF
	}
	if string(file[12:16]) == "VP8X" && file[flagsAt]&animated != 0 {
		return size, errors.New("it is animated; save its frames as one sheet")
	}
	// The decoder makes room for a chunk by the length that it claims.
	for at := int64(12); at+8 <= min(int64(len(file)), 8+int64(binary.LittleEndian.Uint32(file[4:]))); at += at % 2 {
		at += 8 + int64(binary.LittleEndian.Uint32(file[at+4:]))
		if at > int64(len(file)) {
			return size, io.ErrUnexpectedEOF
		}
	}
	return measureBy(webp.DecodeConfig, file)
}

func decodeWebP(file []byte) (image.Image, error) {
	picture, err := webp.Decode(bytes.NewReader(file))
	switch lossy := picture.(type) {
	case *image.YCbCr:
		return fromVideoRange(lossy, nil, 0), err
	case *image.NYCbCrA:
		return fromVideoRange(&lossy.YCbCr, lossy.A, lossy.AStride), err
	}
	return picture, err
}

// fromVideoRange converts by BT.601, in which luma runs from 16 to 235. The image package takes
// it for JPEG's 0 to 255, and so would turn black to a grey that shows in additive light.
func fromVideoRange(from *image.YCbCr, alpha []uint8, alphaStride int) *image.NRGBA {
	to := image.NewNRGBA(from.Rect)
	channel := func(scaled int) uint8 { return uint8(min(max((scaled+128)>>8, 0), 255)) }
	for y := range from.Rect.Dy() {
		for x := range from.Rect.Dx() {
			c := from.YCbCrAt(x, y)
			luma := 298 * (int(c.Y) - 16)
			blue := int(c.Cb) - 128
			red := int(c.Cr) - 128
			pixel := color.NRGBA{R: channel(luma + 409*red), G: channel(luma - 100*blue - 208*red), B: channel(luma + 516*blue), A: 255}
			if alpha != nil {
				pixel.A = alpha[y*alphaStride+x]
			}
			to.SetNRGBA(x, y, pixel)
		}
	}
	return to
}
