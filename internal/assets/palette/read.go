package palette

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
)

// TextEndings are those of palettes that are not images.
var TextEndings = []string{".gpl", ".hex"}

// Endings are those of all palettes.
var Endings = slices.Concat(TextEndings, decode.ImageEndings)

// ErrEmpty says that a palette is sound but for having no colours.
var ErrEmpty = errors.New("it has no colours")

// Read gives a file's colours in order, each once and opaque. Clear ones are left out. There is at least one.
func Read(file []byte) ([]color.NRGBA, error) {
	var found colorList
	var err error
	if decode.ImageEnding(file) != "" {
		err = found.readImage(file)
	} else if len(file) > limits.PaletteTextBytes {
		err = fmt.Errorf("it is no image, and is larger than %d MB, the most for a .gpl or .hex palette", limits.PaletteTextBytes>>20)
	} else if text := utf8text.Decode(file); bytes.IndexByte(text, 0) >= 0 {
		err = errors.New("it is not a palette; use an image, a .gpl or a .hex file")
	} else {
		err = found.readText(string(text))
	}
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, ErrEmpty
	}
	return found, nil
}

type colorList []color.NRGBA

func (l *colorList) add(c color.NRGBA) error {
	if c.A == 0 {
		return nil
	}
	c.A = 255
	if slices.Contains(*l, c) {
		return nil
	}
	if len(*l) == limits.PaletteColors {
		return fmt.Errorf("it has more than %d colours, the most for a palette", limits.PaletteColors)
	}
	*l = append(*l, c)
	return nil
}

func (l *colorList) readImage(file []byte) error {
	picture, err := decode.Image(file)
	if err != nil {
		return err
	}
	return l.addPixels(picture)
}

func (l *colorList) addPixels(picture image.Image) error {
	seen := map[color.NRGBA]bool{}
	bounds := picture.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			if c.A == 0 || seen[c] {
				continue
			}
			seen[c] = true
			if err := l.add(c); err != nil {
				return fmt.Errorf("%w; use a PNG of flat swatches", err)
			}
		}
	}
	return nil
}
