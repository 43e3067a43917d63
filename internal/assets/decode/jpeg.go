//go:build !hostassets

package decode

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"
	"io"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// The second bytes of JPEG's markers.
const progressiveFrame, firstRestart, lastRestart, endOfImage, startOfScan = 0xc2, 0xd0, 0xd7, 0xd9, 0xda

func decodeJPEG(file []byte) (image.Image, error) { return jpeg.Decode(bytes.NewReader(file)) }

// measureJPEG refuses a file that does not reach its end marker, or has too few bytes for its pixels.
func measureJPEG(file []byte) (image.Point, error) {
	// Each block of 8×8 pixels takes a bit at least.
	const mostPixelsPerByte = 64 * 8
	size, err := measureBy(jpeg.DecodeConfig, file)
	if err != nil {
		return size, err
	}
	scans, scanned := 0, 0
	for at := 2; at+1 < len(file); {
		marker := file[at+1]
		switch {
		case file[at] != 0xff || marker == 0 || marker == 0xff || marker >= firstRestart && marker <= lastRestart:
			at, scanned = at+1, scanned+min(scans, 1)
			continue
		case marker == endOfImage && scanned >= size.X*size.Y/mostPixelsPerByte:
			return size, nil
		case marker == endOfImage || at+4 > len(file):
			return size, io.ErrUnexpectedEOF
		case marker == progressiveFrame && max(size.X, size.Y) > limits.ProgressiveJPEGSide:
			return size, fmt.Errorf("it is %d×%d pixels; the most for a progressive JPEG is %d a side, so save it as a plain one",
				size.X, size.Y, limits.ProgressiveJPEGSide)
		case marker == startOfScan:
			scans++
			if scans > limits.JPEGScans {
				return size, fmt.Errorf("it has more than %d scans, the most for a JPEG", limits.JPEGScans)
			}
		}
		at += 2 + int(binary.BigEndian.Uint16(file[at+2:]))
	}
	return size, io.ErrUnexpectedEOF
}
