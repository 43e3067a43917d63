package filemenu

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

// A waitingDocument is one that the user left for a file that it links to, with its edits and history.
type waitingDocument struct {
	doc      *document.Document
	selected int
	place    place
	// recovery keeps a copy of its unsaved work. It is nil if there is none.
	recovery *recovery.Writer
}

// A place is all of the user's work on an effect that is no edit.
type place struct {
	bookmark    workspace.Bookmark
	restoreView func()
}

func (c *Controller) here() place {
	at := place{c.ws.Bookmark(), func() {}}
	if c.KeepView != nil {
		at.restoreView = c.KeepView()
	}
	return at
}

// OpenLinked opens the file of a link or of [document.Base]. The open effect waits, as it is, for [Controller.Back].
func (c *Controller) OpenLinked(link int) {
	from := c.ws.Document()
	c.load(from.Assets().DiskPath(string(document.LinkedFile(from.Effect(), link))), func(loaded document.Loaded) {
		if from != c.ws.Document() {
			return
		}
		c.leave(from.Clone(), c.ws.Selected())
		c.openOnTrail(loaded.Document)
	})
}

func (c *Controller) leave(doc *document.Document, selected int) {
	waiting := waitingDocument{doc: doc, selected: selected, place: c.here()}
	if doc.Dirty() && c.recoveryWriter != nil {
		waiting.recovery = c.newRecoveryWriter()
		waiting.recovery.Schedule(doc.Draft())
		c.tasks.run(waiting.recovery.Flush, func(error) {}) // It reports its own failure.
	}
	c.trail = append(c.trail, waiting)
}

// openOnTrail opens a document and keeps the way back, which opening one in any other way ends.
func (c *Controller) openOnTrail(doc *document.Document) {
	c.onTrail = true
	defer func() { c.onTrail = false }()
	c.ws.Open(doc)
}

// resumeOnTrail is openOnTrail, at a place.
func (c *Controller) resumeOnTrail(doc *document.Document, at place) {
	c.onTrail = true
	defer func() { c.onTrail = false }()
	c.ws.OpenAt(doc, at.bookmark)
	at.restoreView()
}

// Previous gives the title of the effect that [Controller.Back] returns to, or "".
func (c *Controller) Previous() (title string, unsaved bool) {
	if len(c.trail) == 0 {
		return "", false
	}
	doc := c.trail[len(c.trail)-1].doc
	return doc.Title(), doc.Dirty()
}

// Back returns to the effect from which this one was opened.
func (c *Controller) Back() {
	c.confirmDiscardOfOpen(func() {
		if len(c.trail) > 0 {
			c.returnTo(len(c.trail) - 1)
		}
	})
}

func (c *Controller) returnTo(index int) {
	left := slices.Clone(c.trail[index:])
	c.trail = c.trail[:index]
	c.resumeOnTrail(left[0].doc, left[0].place)
	c.ws.Select(left[0].selected)
	c.dropCopies(left)
}

// followOpened ends the trail, whose unsaved work has been asked about by now.
func (c *Controller) followOpened() {
	if !c.onTrail {
		c.dropCopies(c.trail)
		c.trail = nil
	}
}

func (c *Controller) dropCopies(of []waitingDocument) {
	for _, waiting := range of {
		if waiting.recovery == nil {
			continue
		}
		c.tasks.run(func() error {
			_ = c.recoveryWriter.Flush() // The open effect's copy takes over. It reports its own failure.
			waiting.recovery.Clear()
			return waiting.recovery.Close()
		}, c.reportUndeleted)
	}
}

// lastUnsaved gives the place on the trail of the last effect with unsaved changes, or -1.
func (c *Controller) lastUnsaved() int {
	for i, waiting := range slices.Backward(c.trail) {
		if waiting.doc.Dirty() {
			return i
		}
	}
	return -1
}

// hasUnsavedWork reports whether opening another effect would lose anything.
func (c *Controller) hasUnsavedWork() bool { return c.ws.Document().Dirty() || c.lastUnsaved() >= 0 }

// ConfirmDiscard calls then once the open document may go, and those that wait behind it: when they have no
// unsaved changes, or the user has saved them or given them up.
func (c *Controller) ConfirmDiscard(then func()) {
	c.confirmDiscardOfOpen(func() {
		unsaved := c.lastUnsaved()
		if unsaved < 0 {
			then()
			return
		}
		c.returnTo(unsaved)
		c.ws.Report(workspace.Notice, "Back in "+c.ws.Document().Title()+", which has unsaved changes.")
		c.ConfirmDiscard(then)
	})
}
