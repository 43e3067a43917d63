package export

import (
	"image/color"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// palette gives the colours of the file that the options choose, or else of the one that the settings name.
func (e *Effect) palette(settings effect.Export, options Options) ([]color.NRGBA, error) {
	if options.Palette != "" {
		return assets.Disk(filepath.Dir(options.Palette)).Palette(effect.PaletteFile(filepath.Base(options.Palette)))
	}
	// Asked before the file is read, since an error would quote its text.
	if len(e.outside(paletteNames(settings, options), options)) > 0 {
		return nil, &ConsentError{Reads: e.outsideReads(settings, options)}
	}
	return e.files.Palette(settings.Palette)
}

// paletteNames lists the palette that an export reads on the effect's word, if there is one.
func paletteNames(settings effect.Export, options Options) []string {
	if settings.Palette == "" || options.Palette != "" {
		return nil
	}
	return []string{string(settings.Palette)}
}
