package editor

import (
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/files/swatches"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// connectColors gives every colour picker the project's swatches, the recent colours and the view to sample.
func (w *window) connectColors() {
	colorpick.Use(colorpick.Sources{View: w.viewport, Library: &swatches.Library{
		Project:    func() project.Project { return w.index.Project() },
		LockFile:   filepath.Join(configFolder(), "swatches.lock"),
		Background: func(work func()) { crash.Go("Keeping the swatches", work) },
		Post:       func(work func()) { w.post(work) },
		Fail:       func(err error) { w.ws.Report(workspace.Failure, "Swatches: "+err.Error()) },
	}})
}
