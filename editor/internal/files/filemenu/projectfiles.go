package filemenu

import (
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/files/projectmove"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/plural"
)

// PickFolder asks for a folder to open as the project.
func (c *Controller) PickFolder(picked func(path string)) {
	c.pick(filepick.Request{Title: "Open a folder as the project", Verb: "Open", Endings: []string{project.EffectEnding}, WantsFolder: true}, picked)
}

// Move renames or moves a file or folder of a project, with its journal in journals, and has the open effects
// follow. It takes its turn among saves and reloads, so that none of those sees it half done.
func (c *Controller) Move(within project.Project, from, to, journals string, then func()) {
	var move *projectmove.Move
	c.tasks.run(func() (err error) {
		if move, err = projectmove.Plan(within, from, to); err != nil {
			return err
		}
		return move.Apply(journals)
	}, func(err error) {
		defer then()
		if err != nil {
			c.Fail("Cannot rename or move "+filepath.Base(from), err)
			return
		}
		c.FilesMoved(map[string]string{from: to})
		name, _ := filepath.Rel(within.Root(), to) // It lies in the project.
		text := filepath.Base(from) + " is now " + filepath.ToSlash(name) + "."
		if len(move.Edits) > 0 {
			text += " Updated " + plural.Count(len(move.Edits), "effect") + "."
		}
		c.ws.Report(workspace.Notice, text)
	})
}
