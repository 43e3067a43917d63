package filemenu

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// AddChanged gives a preset a file beside the open effect, and asks for the changes with which to link to that.
func (l *PresetLibrary) AddChanged(preset *source.Source) {
	c := l.controller
	own := c.ws.Document().Path()
	if own == "" {
		c.askToSaveFirst(preset.Label()+" is added as a link, to a file of its own beside this effect. So this effect needs a file too.",
			func() { l.AddChanged(preset) })
		return
	}
	var copied *document.Document
	var usual, free string
	var same bool
	c.tasks.run(func() error {
		now, err := latest(preset)
		if err != nil {
			return err
		}
		copied = document.OpenCopy(now)
		usual = filepath.Join(filepath.Dir(own), copied.Stem()+document.EffectEnding)
		free = freePath(usual)
		there, err := ondisk.Open(usual)
		same = err == nil && effect.Same(there.File.Effect, copied.Effect())
		return nil
	}, func(err error) {
		linkUsual := func() { c.linkChanged(usual, func() {}) }
		switch {
		case own != c.ws.Document().Path():
		case err != nil:
			c.CannotOpen(preset.Path, err)
		case free == usual || usual == own:
			c.linkCopy(copied, free)
		case same:
			linkUsual()
		default:
			dialog.Ask(c.canvas, "Link to the "+filepath.Base(usual)+" that is here?",
				"There is such a file beside this effect, and it differs from the preset. A fresh copy would be "+filepath.Base(free)+".",
				dialog.Answer{Label: "Cancel"},
				dialog.Answer{Label: "Fresh copy", Action: func() { c.linkCopy(copied, free) }},
				dialog.Answer{Label: "Link to it", Action: linkUsual})
		}
	})
}

// freePath gives an effect's path, numbered if that is taken.
func freePath(path string) string {
	stem := filepath.Join(filepath.Dir(path), effect.Stem(filepath.Base(path)))
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, document.EffectEnding)
	}
}

// linkCopy writes a preset to a new file and links to it. The file goes again if no link comes of that.
func (c *Controller) linkCopy(preset *document.Document, path string) {
	saving := preset.BeginSave(path)
	c.tasks.run(saving.Overwrite, func(err error) {
		if err != nil {
			c.Fail("Cannot save "+filepath.Base(path), err)
			return
		}
		c.linkChanged(path, func() {
			c.tasks.run(saving.Remove, func(err error) {
				if err != nil {
					c.ws.Report(workspace.Failure, "Cannot take the preset's copy away again: "+firstLine(err))
				}
			})
		})
	})
}
