package filemenu

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Save writes the document to its file, and asks for one if it has none.
func (c *Controller) Save() { c.save(c.ws.Document(), func() {}) }

// SaveAs asks for a file, and makes it the document's own.
func (c *Controller) SaveAs() { c.saveAs(c.ws.Document(), func() {}) }

func (c *Controller) save(doc *document.Document, then func()) {
	if path := doc.Path(); path != "" {
		c.saveTo(doc, path, then)
	} else {
		c.saveAs(doc, then)
	}
}

func (c *Controller) saveAs(doc *document.Document, then func()) {
	name := doc.Stem() + document.EffectEnding
	c.PickNew("Save the effect", "Save", name, []string{document.EffectEnding, ".yaml"}, func(path string) { c.saveTo(doc, path, then) })
}

func (c *Controller) saveTo(doc *document.Document, path string, then func()) {
	if path == doc.Path() || c.mayReplace(doc, path) {
		c.write(doc, path, (*document.Saving).Write, then)
	}
}

// mayReplace refuses to save doc over a file that has unsaved changes in another tab.
func (c *Controller) mayReplace(doc *document.Document, path string) bool {
	other := c.tabs.withFile(path)
	if other == nil || other.doc == doc || !other.unsaved() {
		return true
	}
	c.Fail("Cannot save "+filepath.Base(path), fmt.Errorf("%s has unsaved changes in another tab; close that first, or choose another name", other.title()))
	return false
}

// closeReplaced closes any other tab of the file that doc has just been saved over.
func (c *Controller) closeReplaced(doc *document.Document) {
	path := project.Resolve(doc.Path())
	if other := c.tabs.find(func(t *tab) bool {
		return t.doc != doc && t != c.tabs.shown && t.path() != "" && project.Resolve(t.path()) == path && !t.unsaved()
	}); other != nil {
		c.drop(other)
	}
}

// write is given the document, as another tab may be on show by the time that a question is answered.
func (c *Controller) write(doc *document.Document, path string, how func(*document.Saving) error, then func()) {
	c.tasks.add(func() (func() error, func(error)) {
		saving := doc.BeginSave(path)
		var renamed document.NameChanges
		if path == doc.Path() {
			renamed = doc.NameChanges()
		}
		return func() error { return how(saving) }, func(err error) {
			if errors.Is(err, document.ErrChangedOutside) {
				c.askToOverwrite(doc, path, then)
				return
			}
			if errors.Is(err, effect.ErrLosesComments) {
				c.askToLoseComments(doc, path, how, then)
				return
			}
			if needed, ok := errors.AsType[*project.ConsentError](err); ok {
				c.AskConsent("Save "+filepath.Base(path)+"?", needed, func() {
					doc.Allow(needed.Reads...)
					c.write(doc, path, how, then)
				})
				return
			}
			if err != nil {
				c.Fail("Cannot save "+filepath.Base(path), err)
				return
			}
			doc.FinishSave(saving)
			NoteRecent(doc.Path())
			c.closeReplaced(doc)
			c.tabsChanged()
			message := "Saved " + path
			if saving.Backup() != "" {
				message += ". Its comments are in " + filepath.Base(saving.Backup())
			}
			if _, titles := c.unsavedLinks(doc); len(titles) > 0 {
				message = "Saved " + doc.Title() + ". It also plays unsaved changes to " + strings.Join(titles, ", ") + "."
			}
			c.ws.Report(workspace.Notice, message)
			if c.onSaved != nil {
				c.onSaved(doc.Path())
			}
			c.offerToUpdate(doc, renamed, then)
		}
	})
}

func (c *Controller) askToLoseComments(doc *document.Document, path string, how func(*document.Saving) error, then func()) {
	anyway := func(saving *document.Saving) error {
		saving.AllowLosingComments()
		return how(saving)
	}
	dialog.Ask(c.canvas, "Save "+filepath.Base(path)+" without its comments?",
		"Its comments cannot all be kept through these edits, so nothing has been saved yet. If you save, the old text is kept beside it, in a "+
			document.BackupEnding+" file.",
		dialog.Answer{Label: "Save", Action: func() { c.write(doc, path, anyway, then) }},
		dialog.Answer{Label: "Cancel"})
}

// PickNew asks for a file to write, and suggests a name.
func (c *Controller) PickNew(title, verb, name string, endings []string, picked func(path string)) {
	c.pick(filepick.Request{Title: title, Verb: verb, Name: name, Endings: endings, Saving: true}, picked)
}
