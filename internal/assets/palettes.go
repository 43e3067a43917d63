package assets

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/assets/palette"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Palette gives the colours of an export's palette, which the caller must not change, or none if no file is named.
func (s *Set) Palette(name effect.PaletteFile) ([]color.NRGBA, error) {
	if name == "" {
		return nil, nil
	}
	colors, err := load(s, s.palettes, string(name), func(file []byte) (*[]color.NRGBA, error) {
		colors, err := palette.Read(file)
		return &colors, err
	})
	if err != nil {
		return nil, err
	}
	return *colors, nil
}
