package editor

import (
	"image/color"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/swatches"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// connectColors gives every colour picker the project's swatches, the recent colours, the palette and the view to sample.
func (w *window) connectColors() {
	colorpick.Use(colorpick.Sources{View: w.viewport, Palette: w.paletteColors, Library: &swatches.Library{
		Project:    func() project.Project { return w.index.Project() },
		LockFile:   filepath.Join(configFolder(), "swatches.lock"),
		Background: func(work func()) { crash.Go("Keeping the swatches", work) },
		Post:       func(work func()) { w.post(work) },
		Fail:       func(err error) { w.ws.Report(workspace.Failure, "Swatches: "+err.Error()) },
	}})
}

// paletteColors gives each colour in the palettes of the effect's exports, once.
func (w *window) paletteColors() (all []color.NRGBA) {
	for _, export := range w.ws.Effect().Exports {
		colors, _ := w.ws.Assets().Palette(export.Palette) // The export panel reports one that cannot be read.
		for _, c := range colors {
			if !slices.Contains(all, c) {
				all = append(all, c)
			}
		}
	}
	return all
}
