package filemenu

import (
	"slices"
	"strings"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/filewatch"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// linkWatch follows the files that the open effect links to or extends.
type linkWatch struct {
	// doc, named and tried are the document, its own links and its effect at the last reading.
	doc   *document.Document
	named []string
	tried *effect.Effect
	// stops ends the watch on each file, at any depth.
	stops map[string]func()
	// queued is set while a reading waits its turn, and readings counts those that have begun.
	queued   bool
	readings int
}

// followLinks reads the linked files again if there are now others, or if an edit may have made one fit.
func (c *Controller) followLinks() {
	w, doc := &c.links, c.ws.Document()
	named := doc.LinkedPaths()
	if w.doc == doc && slices.Equal(w.named, named) && (w.tried == doc.Effect() || !doc.HasMisfit()) {
		return
	}
	w.doc, w.named, w.tried = doc, named, doc.Effect()
	if len(named) == 0 {
		c.watchLinks(nil)
		return
	}
	c.rereadLinks()
}

func (c *Controller) watchLinks(paths []string) {
	stops := map[string]func(){}
	for path, stop := range c.links.stops {
		if slices.Contains(paths, path) {
			stops[path] = stop
		} else {
			stop()
		}
	}
	for _, path := range paths {
		if stops[path] == nil {
			stops[path] = filewatch.Watch(path, func() { c.tasks.post(c.rereadLinks) })
		}
	}
	c.links.stops = stops
}

func (c *Controller) rereadLinks() {
	if c.links.queued {
		return
	}
	c.links.queued = true
	c.tasks.add(func() (func() error, func(error)) {
		c.links.queued = false
		c.links.readings++
		doc, reading := c.ws.Document(), c.links.readings
		read := doc.RereadLinks()
		var found document.LinkedFiles
		return func() error {
				found = read()
				return nil
			}, func(err error) {
				if err == nil && doc == c.ws.Document() {
					c.watchLinks(found.Paths)
					c.relinkWhenIdle(doc, found, reading)
				}
			}
	})
}

// relinkWhenIdle waits for the user, since the rows under a drag or an open picker may move or go.
func (c *Controller) relinkWhenIdle(doc *document.Document, found document.LinkedFiles, reading int) {
	switch {
	case doc != c.ws.Document() || reading != c.links.readings:
	case c.userBusy() || c.canvas.Focused() != nil:
		time.AfterFunc(idlePollInterval, func() { c.tasks.post(func() { c.relinkWhenIdle(doc, found, reading) }) })
	default:
		if changed := doc.Relink(found); len(changed) > 0 {
			c.ws.Report(workspace.Notice, "Followed a change to "+strings.Join(changed, " and ")+".")
		}
	}
}
