package decode

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/imagesize"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/render"
)

// A format is a kind of image. Not image.Decode's: what loads must not depend on which formats a game
// happens to register.
type format struct {
	name, ending string
	// measure reads the size, and refuses all that it can without making room for the pixels.
	measure func(file []byte) (image.Point, error)
	decode  func(file []byte) (image.Image, error)
}

// Texture reads an image in one of the [ImageFormats].
func Texture(file []byte) (*render.Texture, error) {
	picture, err := Image(file)
	if err != nil {
		return nil, err
	}
	return render.NewTexture(picture), nil
}

// Image is [Texture] as the file has it, which may keep a colour where it is clear.
func Image(file []byte) (image.Image, error) {
	f, _, err := examine(file)
	if err != nil {
		return nil, err
	}
	picture, err := f.decode(file)
	if err != nil {
		return nil, f.explain(err)
	}
	return picture, nil
}

// TextureSize gives an image's width and height without decoding it, so [Texture] may yet refuse it.
func TextureSize(file []byte) (image.Point, error) {
	_, size, err := examine(file)
	return size, err
}

// ImageEnding gives the ending that suits an image's content, or "" if it is no image.
func ImageEnding(file []byte) string {
	f, _, _ := examine(file) // A damaged image still has a format.
	return f.ending
}

func examine(file []byte) (f format, size image.Point, err error) {
	if err := refusePlaceholder(file); err != nil {
		return f, size, err
	}
	switch {
	case len(file) > limits.TextureBytes:
		return f, size, fmt.Errorf("the file is larger than %d MB, the most for a texture", limits.TextureBytes>>20)
	case bytes.HasPrefix(file, []byte(pngSignature)):
		f = format{"PNG", ".png", measurePNG, decodePNG}
	default:
		f, err = otherFormat(file)
		if err != nil {
			return f, size, err
		}
	}
	size, err = f.measure(file)
	if err != nil {
		return f, image.Point{}, f.explain(err)
	}
	return f, size, nil
}

func (f format) explain(err error) error {
	if f.name == "" {
		return err // The host's decoders have explained it.
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fmt.Errorf("the %s image is cut short: %w", f.name, err)
	}
	return fmt.Errorf("the %s image cannot be read: %w", f.name, err)
}

// measureBy gives the size that a library finds in a file's header, if that is allowed.
func measureBy(header func(io.Reader) (image.Config, error), file []byte) (image.Point, error) {
	config, err := header(bytes.NewReader(file))
	if err != nil {
		return image.Point{}, err
	}
	return image.Pt(config.Width, config.Height), imagesize.Check(config.Width, config.Height)
}
