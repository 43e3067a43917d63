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
func (d *Controller) followFile() {
	doc := d.ws.Document()
	if d.watched.doc == doc && d.watched.path == doc.Path() {
		return
	}
	d.stopWatching()
	d.watched = (watch{doc: doc, path: doc.Path()})
	if doc.Path() != "" {
		d.watched.stop = filewatch.Watch(doc.Path(), d.rereadSoon)
	}
}

func (d *Controller) stopWatching() {
	if d.watched.stop != nil {
		d.watched.stop()
		d.watched.stop = nil
	}
}

func (d *Controller) rereadSoon() { d.errands.post(d.reread) }

// reread brings in what another program has done to the document's file.
func (d *Controller) reread() {
	d.errands.add(func() (func() error, func(error)) {
		doc := d.ws.Document()
		read := doc.Reread()
		var theirs *effect.File
		return func() (err error) {
				theirs, err = read()
				return err
			}, func(err error) {
				switch {
				case doc != d.ws.Document():
				case err != nil:
					d.strand(doc, err)
				case theirs == nil:
					d.unstrand(doc)
				case d.occupied():
					// The setting under the user's hand may be one that has gone.
					time.AfterFunc(patience, d.rereadSoon)
				default:
					d.takeIn(doc, theirs)
				}
			}
	})
}

func (d *Controller) strand(doc *document.Document, why error) {
	doc.SetFileUnreadable(true)
	first, _, _ := strings.Cut(describe(why), "\n")
	d.complaint = "Not reloaded: " + first
	if errors.Is(why, fs.ErrNotExist) {
		d.complaint = doc.Title() + " was moved or deleted. Save writes it again."
	}
	d.ws.Report(workspace.Failure, d.complaint)
}

func (d *Controller) unstrand(doc *document.Document) {
	doc.SetFileUnreadable(false)
	if d.ws.Message().Text == d.complaint {
		d.ws.Report(workspace.Failure, "")
	}
}

func (d *Controller) takeIn(doc *document.Document, theirs *effect.File) {
	reload := func() {
		doc.Reload(theirs)
		d.ws.Report(workspace.Notice, "Reloaded "+doc.Title()+", which another program changed. Undo takes that back.")
	}
	if !doc.Differs(theirs) {
		doc.Acknowledge(theirs)
		d.unstrand(doc)
		return
	}
	d.canvas.Unfocus() // What is being typed counts as an edit.
	if !doc.Edited() {
		reload()
		return
	}
	dialog.Ask(d.canvas, "Another program changed "+doc.Title(),
		"You have unsaved changes too. If you reload, Undo brings yours back. If you keep yours, the next save replaces the other program's.",
		dialog.Answer{Label: "Reload", Action: reload},
		dialog.Answer{Label: "Keep mine", Action: func() { doc.Acknowledge(theirs) }})
}

// askToOverwrite follows a save that found another program's changes in its way.
func (d *Controller) askToOverwrite(path string, then func()) {
	dialog.Ask(d.canvas, "Another program changed "+d.ws.Document().Title(),
		"Nothing has been saved yet. Overwriting the file loses that program's changes.",
		dialog.Answer{Label: "Overwrite", Action: func() { d.write(path, (*document.Saving).Overwrite, then) }},
		dialog.Answer{Label: "Cancel"},
		dialog.Answer{Label: "Save as…", Action: func() { d.saveAs(then) }})
}
