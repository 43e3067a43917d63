package filemenu

import (
	"errors"
	"io/fs"
	"strings"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/filewatch"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// watch is the file that is watched for changes by other programs.
type watch struct {
	doc  *document.Document
	path string
	stop func()
}

// followFile keeps the watch on the open document's file.
func (c *Controller) followFile() {
	doc := c.ws.Document()
	if c.watched.doc == doc && c.watched.path == doc.Path() {
		return
	}
	c.stopWatching()
	c.watched = (watch{doc: doc, path: doc.Path()})
	if doc.Path() != "" {
		c.watched.stop = filewatch.Watch(doc.Path(), c.rereadSoon)
	}
}

func (c *Controller) stopWatching() {
	if c.watched.stop != nil {
		c.watched.stop()
		c.watched.stop = nil
	}
}

func (c *Controller) rereadSoon() { c.tasks.post(c.reread) }

// reread loads the changes that another program has made to the document's file.
func (c *Controller) reread() {
	c.tasks.add(func() (func() error, func(error)) {
		doc := c.ws.Document()
		read := doc.Reread()
		var theirs *effect.File
		return func() (err error) {
				theirs, err = read()
				return err
			}, func(err error) {
				if theirs != nil && theirs.Effect.Links() {
					defer c.rereadLinks() // Whether they fit may have changed with it.
				}
				switch {
				case doc != c.ws.Document():
				case err != nil:
					c.markUnreadable(doc, err)
				case theirs == nil:
					c.markReadable(doc)
				case c.userBusy():
					// Reloading could remove the setting that is being edited.
					time.AfterFunc(idlePollInterval, c.rereadSoon)
				default:
					c.mergeOutsideChange(doc, theirs)
				}
			}
	})
}

func (c *Controller) markUnreadable(doc *document.Document, why error) {
	doc.SetFileUnreadable(true)
	first, _, _ := strings.Cut(describe(why), "\n")
	c.fileProblem = "Not reloaded: " + first
	if errors.Is(why, fs.ErrNotExist) {
		c.fileProblem = doc.Title() + " was moved or deleted. Save writes it again."
	}
	c.ws.Report(workspace.Failure, c.fileProblem)
}

func (c *Controller) markReadable(doc *document.Document) {
	doc.SetFileUnreadable(false)
	if c.ws.Message().Text == c.fileProblem {
		c.ws.Report(workspace.Failure, "")
	}
}

func (c *Controller) mergeOutsideChange(doc *document.Document, theirs *effect.File) {
	reload := func() {
		doc.Reload(theirs)
		c.ws.Report(workspace.Notice, "Reloaded "+doc.Title()+", which another program changed. Undo takes that back.")
	}
	if !doc.Differs(theirs) {
		doc.Acknowledge(theirs)
		c.markReadable(doc)
		return
	}
	c.canvas.Unfocus() // What is being typed counts as an edit.
	if !doc.Edited() {
		reload()
		return
	}
	dialog.Ask(c.canvas, "Another program changed "+doc.Title(),
		"You have unsaved changes too. If you reload, Undo brings yours back. If you keep yours, the next save replaces the other program's.",
		dialog.Answer{Label: "Reload", Action: reload},
		dialog.Answer{Label: "Keep mine", Action: func() { doc.Acknowledge(theirs) }})
}

// askToOverwrite follows a save that found another program's changes in its way.
func (c *Controller) askToOverwrite(doc *document.Document, path string, then func()) {
	dialog.Ask(c.canvas, "Another program changed "+doc.Title(),
		"Nothing has been saved yet. Overwriting the file loses that program's changes.",
		dialog.Answer{Label: "Overwrite", Action: func() { c.write(doc, path, (*document.Saving).Overwrite, then) }},
		dialog.Answer{Label: "Cancel"},
		dialog.Answer{Label: "Save as…", Action: func() { c.saveAs(doc, then) }})
}
