package diagnose

import (
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// unusablePalettes foresees the exports that would fail for their palette. They are warnings, since a game does not read it.
func unusablePalettes(fx *effect.Effect, files *assets.Set) effect.Problems {
	var found findings
	for use := range assets.Uses(fx) {
		if !use.IsPalette() {
			continue
		}
		if _, err := files.Palette(effect.PaletteFile(use.Name)); err != nil {
			found.warn(decl.Path(use.Key()), "%v", err)
		}
	}
	return effect.Problems(found)
}
