package filemenu

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

var effectEndings = []string{".yaml", ".yml"}

// IsEffectFile reports whether a file is named as an effect that another can link to.
func IsEffectFile(path string) bool {
	return slices.Contains(effectEndings, strings.ToLower(filepath.Ext(path)))
}

// PickAndLink asks for an effect file, and adds a link to it.
func (c *Controller) PickAndLink() { c.PickFile("Link to an effect", effectEndings, c.Link) }

// PickAndLinkChanged asks for an effect file, and then for the changes with which to link to it.
func (c *Controller) PickAndLinkChanged() {
	c.PickFile("Add an effect with changes", effectEndings, func(path string) { c.linkChanged(path, func() {}) })
}

// Link adds a link to the effect in a file, as one undo step.
func (c *Controller) Link(path string) {
	c.beginLink(path, func() {}, func(link int) {
		c.ws.Document().EndGesture()
		c.reportLinked(link)
	})
}

// linkChanged adds a link and asks for its changes. It calls dropped if no link comes of that.
func (c *Controller) linkChanged(path string, dropped func()) {
	c.beginLink(path, dropped, func(link int) { c.askChanges(link, dropped) })
}

// beginLink reads a file, and calls begun in the midst of the gesture that links to it.
func (c *Controller) beginLink(path string, failed func(), begun func(link int)) {
	c.readLinkable(path, failed, func(file document.Linkable) {
		link, accepted := c.ws.Document().BeginLink(file)
		if !accepted {
			failed()
			return
		}
		c.ws.SelectAndSeek(link)
		begun(link)
	})
}

func (c *Controller) readLinkable(path string, failed func(), then func(document.Linkable)) {
	if c.ws.Document().Bundled() {
		c.afterUnbundling(func() { c.readLinkable(path, failed, then) })
		return
	}
	c.tasks.add(func() (func() error, func(error)) {
		doc := c.ws.Document()
		read := doc.ReadLinkable(path)
		var file document.Linkable
		return func() (err error) {
				file, err = read()
				return err
			}, func(err error) {
				switch {
				case doc != c.ws.Document():
					failed()
				case err != nil:
					failed()
					c.Fail("Cannot link to "+filepath.Base(path), err)
				default:
					c.canvas.Unfocus()
					then(file)
				}
			}
	})
}

func (c *Controller) reportLinked(link int) {
	row := &c.ws.Effect().Emitters[link]
	text := "Linked to " + filepath.Base(string(row.Effect)) + "."
	if row.Trigger != "" {
		text += " It waits for " + row.Trigger + ": fire that under the view."
	}
	c.ws.Report(workspace.Notice, text)
}

// PickLinkedFile asks for another file for a link, or for [document.Base].
func (c *Controller) PickLinkedFile(link int) {
	doc, listed := c.ws.Document(), c.ws.Effect()
	c.PickFile("Choose the effect to use for "+filepath.Base(string(document.LinkedFile(listed, link))), effectEndings, func(path string) {
		c.readLinkable(path, func() {}, func(file document.Linkable) {
			if now, ok := document.SameLink(link, listed, doc.Effect()); ok && doc == c.ws.Document() {
				doc.SetLinkedFile(now, file)
			}
		})
	})
}
