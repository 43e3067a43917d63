package filemenu

import (
	"errors"
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Save writes the document to its file, and asks for one if it has none.
func (c *Controller) Save() { c.save(func() {}) }

// SaveAs asks for a file, and makes it the document's own.
func (c *Controller) SaveAs() { c.saveAs(func() {}) }

func (c *Controller) save(then func()) {
	if path := c.ws.Document().Path(); path != "" {
		c.saveTo(path, then)
	} else {
		c.saveAs(then)
	}
}

func (c *Controller) saveAs(then func()) {
	name := c.ws.Document().Stem() + document.EffectEnding
	c.PickNew("Save the effect", "Save", name, []string{document.EffectEnding, ".yaml"}, func(path string) { c.saveTo(path, then) })
}

func (c *Controller) saveTo(path string, then func()) { c.write(path, (*document.Saving).Write, then) }

func (c *Controller) write(path string, how func(*document.Saving) error, then func()) {
	doc := c.ws.Document()
	c.tasks.add(func() (func() error, func(error)) {
		saving := doc.BeginSave(path)
		var renamed document.NameChanges
		if path == doc.Path() {
			renamed = doc.NameChanges()
		}
		return func() error { return how(saving) }, func(err error) {
			if errors.Is(err, document.ErrChangedOutside) {
				c.askToOverwrite(path, then)
				return
			}
			if errors.Is(err, effect.ErrLosesComments) {
				c.askToLoseComments(path, how, then)
				return
			}
			if needed, ok := errors.AsType[*project.ConsentError](err); ok {
				c.AskConsent("Save "+filepath.Base(path)+"?", needed, func() {
					doc.Allow(needed.Reads...)
					c.write(path, how, then)
				})
				return
			}
			if err != nil {
				c.Fail("Cannot save "+filepath.Base(path), err)
				return
			}
			doc.FinishSave(saving)
			NoteRecent(doc.Path())
			message := "Saved " + path
			if saving.Backup() != "" {
				message += ". Its comments are in " + filepath.Base(saving.Backup())
			}
			c.ws.Report(workspace.Notice, message)
			if c.onSaved != nil {
				c.onSaved(doc.Path())
			}
			c.offerToUpdate(doc, renamed, then)
		}
	})
}

func (c *Controller) askToLoseComments(path string, how func(*document.Saving) error, then func()) {
	anyway := func(saving *document.Saving) error {
		saving.AllowLosingComments()
		return how(saving)
	}
	dialog.Ask(c.canvas, "Save "+filepath.Base(path)+" without its comments?",
		"Its comments cannot all be kept through these edits, so nothing has been saved yet. If you save, the old text is kept beside it, in a "+
			document.BackupEnding+" file.",
		dialog.Answer{Label: "Save", Action: func() { c.write(path, anyway, then) }},
		dialog.Answer{Label: "Cancel"})
}

// PickNew asks for a file to write, and suggests a name.
func (c *Controller) PickNew(title, verb, name string, endings []string, picked func(path string)) {
	c.pick(filepick.Request{Title: title, Verb: verb, Name: name, Endings: endings, Saving: true}, picked)
}
