package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
)

const (
	// maxTextureSide is the longest side that DecodeTexture accepts, in pixels: 256 MB when square.
	maxTextureSide = 8192
	maxTextureFile = 256 << 20
)

// DecodeTexture reads a PNG, JPEG, WebP or TIFF image. One with a side of more than 8192
// pixels is refused before any room is made for it.
func DecodeTexture(r io.Reader) (*Texture, error) {
	file, err := readAtMost(r, maxTextureFile, "a texture")
	if err != nil {
		return nil, err
	}
	starts := func(at int, signature string) bool {
		return bytes.HasPrefix(file[min(at, len(file)):], []byte(signature))
	}
	var format string
	var picture image.Image
	// Not image.Decode: what loads must not depend on which formats a game happens to register.
	switch {
	case len(file) == 0:
		return nil, errors.New("the file is empty")
	case starts(0, "\x89PNG\r\n\x1a\n"):
		format = "PNG"
		picture, err = decodeMeasured(file, png.DecodeConfig, png.Decode)
	case starts(0, "\xff\xd8\xff"):
		format = "JPEG"
		picture, err = decodeMeasured(file, jpeg.DecodeConfig, jpeg.Decode)
	case starts(0, "RIFF") && starts(8, "WEBP"):
		format = "WebP"
		picture, err = decodeWebP(file)
	case starts(0, "II*\x00") || starts(0, "MM\x00*"):
		format = "TIFF"
		picture, err = decodeTIFF(file)
	case starts(0, "II+\x00") || starts(0, "MM\x00+"):
		return nil, errors.New("a BigTIFF image cannot be read; save it as an ordinary TIFF or a PNG")
	default:
		return nil, errors.New("not a PNG, JPEG, WebP or TIFF image")
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return nil, fmt.Errorf("the %s image is cut short: %w", format, err)
	case err != nil:
		return nil, fmt.Errorf("the %s image cannot be read: %w", format, err)
	}
	return NewTexture(picture), nil
}

func decodeMeasured(file []byte, measure func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error)) (image.Image, error) {
	size, err := measure(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	if err := checkSides(int64(size.Width), int64(size.Height)); err != nil {
		return nil, err
	}
	return decode(bytes.NewReader(file))
}

func checkSides(width, height int64) error {
	if max(width, height) > maxTextureSide {
		return fmt.Errorf("it is %d×%d pixels; the most is %d a side", width, height, maxTextureSide)
	}
	return nil
}
