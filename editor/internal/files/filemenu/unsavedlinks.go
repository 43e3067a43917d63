package filemenu

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
)

// shareUnsaved has the effect on show link to the other tabs as they are, and not to their files.
func (c *Controller) shareUnsaved() {
	others := document.Unsaved{}
	for _, t := range c.tabs.all {
		if t != c.tabs.shown && t.doc != nil {
			others.Add(t.doc)
		}
	}
	c.tabs.shown.doc.LinkToUnsaved(others)
}

// unsavedLinks lists the other open effects whose unsaved edits play in doc.
func (c *Controller) unsavedLinks(doc *document.Document) (linked []*document.Document, titles []string) {
	for _, t := range c.tabs.all {
		if t.doc != nil && t.doc != doc && t.doc.Path() != "" && t.doc.Edited() && doc.Uses(t.doc.Path()) {
			linked = append(linked, t.doc)
			titles = append(titles, t.title())
		}
	}
	return linked, titles
}

// AskToSaveLinks comes before an export, which reads linked effects from their files and would so differ from the
// view. If any has unsaved edits it reports true, asks, and calls retry once they are saved.
func (c *Controller) AskToSaveLinks(retry func()) (asked bool) {
	doc := c.ws.Document()
	linked, titles := c.unsavedLinks(doc)
	if len(linked) == 0 {
		return false
	}
	text := doc.Title() + " plays unsaved changes to:\n" + bulleted(titles) + "\n\nWhat you export is made from their files, so they must be saved for it to match the view."
	dialog.Ask(c.canvas, "Save the linked effects first?", text, dialog.Answer{Label: "Cancel"}, dialog.Answer{Label: "Save", Action: func() {
		c.saveEach(linked, func() {
			if doc == c.ws.Document() {
				retry()
			}
		})
	}})
	return true
}

func (c *Controller) saveEach(docs []*document.Document, then func()) {
	if len(docs) == 0 {
		then()
		return
	}
	c.save(docs[0], func() { c.saveEach(docs[1:], then) })
}
