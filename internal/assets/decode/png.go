package decode

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"io"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// pngChannels are those of each colour type.
var pngChannels = map[byte]int64{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}

func decodePNG(file []byte) (image.Image, error) { return png.Decode(bytes.NewReader(file)) }

// measurePNG refuses a file that does not reach its last chunk, or has too few bytes for its pixels.
func measurePNG(file []byte) (image.Point, error) {
	const depthAt, colorTypeAt, chunkFrame, bestDeflate = 24, 25, 12, 1032
	size, err := measureBy(png.DecodeConfig, file)
	if err != nil {
		return size, err
	}
	lacking := int64(size.X*size.Y) * int64(file[depthAt]) * pngChannels[file[colorTypeAt]] / 8
	for at := int64(len(pngSignature)); at+chunkFrame <= int64(len(file)); {
		length := int64(binary.BigEndian.Uint32(file[at:]))
		switch kind := string(file[at+4:][:4]); {
		case kind == "IDAT":
			lacking -= length * bestDeflate
		case kind == "IEND" && lacking <= 0:
			return size, nil
		}
		at += chunkFrame + length
	}
	return size, io.ErrUnexpectedEOF
}
