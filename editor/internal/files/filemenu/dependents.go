package filemenu

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
)

// nameWatch looks for the files that an unsaved rename or deletion would break.
type nameWatch struct {
	// lines are the changes that were last looked into.
	lines  []string
	cancel context.CancelFunc
}

// followNames says at once if an edit has renamed or deleted something that other files name.
func (c *Controller) followNames() {
	doc := c.ws.Document()
	changes := doc.NameChanges()
	if slices.Equal(changes.Lines(), c.names.lines) {
		return
	}
	c.names.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	c.names = nameWatch{changes.Lines(), cancel}
	if len(changes.Lines()) == 0 {
		return
	}
	// A large project would hold up the queue of saves.
	crash.Go("Looking for effects that link to this one", func() {
		if paths := changes.Dependents(ctx).Paths(); len(paths) > 0 {
			c.tasks.post(func() {
				if ctx.Err() == nil {
					c.ws.Report(workspace.Notice, "The old name is used in "+strings.Join(namesFrom(doc, paths), ", ")+". Saving offers to put that right.")
				}
			})
		}
	})
}

func namesFrom(doc *document.Document, paths []string) (names []string) {
	for _, path := range paths {
		names = append(names, doc.Relative(path))
	}
	return names
}

// offerToUpdate follows a save that changed some names, and calls then once any other files have been seen to.
func (c *Controller) offerToUpdate(doc *document.Document, changes document.NameChanges, then func()) {
	if len(changes.Lines()) == 0 {
		then()
		return
	}
	var found document.Dependents
	c.tasks.run(func() error {
		found = changes.Dependents(context.Background())
		return nil
	}, func(error) {
		names := namesFrom(doc, found.Paths())
		if len(names) == 0 {
			c.updateTabs(doc, changes, then)
			return
		}
		answered := false
		text := bulleted(changes.Lines()) + "\n\nThese files use the old names, and a game cannot load them as they are:\n" + bulleted(names) +
			"\n\nUpdating gives them the new names, and drops their changes to what was deleted."
		dialog.Ask(c.canvas, "Update the effects that use "+filepath.Base(doc.Path())+"?", text,
			dialog.Answer{Label: "Leave them"},
			dialog.Answer{Label: "Update", Action: func() {
				answered = true
				c.update(found, names, func() { c.updateTabs(doc, changes, then) })
			}},
		).OnClosed = func() {
			c.tasks.afterAll(func() { // The dialog closes before its answer is acted on.
				if !answered {
					then()
				}
			})
		}
	})
}

func (c *Controller) update(found document.Dependents, names []string, then func()) {
	c.tasks.run(found.Update, func(err error) {
		if err != nil {
			c.Fail("Some effects were not updated", err)
			return
		}
		c.ws.Report(workspace.Notice, "Updated "+strings.Join(names, ", ")+".")
		then()
	})
}

// updateTabs has the effects in the background follow the renames in a saved one, in their unsaved overrides too.
func (c *Controller) updateTabs(saved *document.Document, changes document.NameChanges, then func()) {
	for _, t := range c.tabs.all {
		if t.doc == nil || !t.doc.Uses(saved.Path()) {
			continue
		}
		if t == c.tabs.shown { // Its links were saved for an export.
			t.doc.FollowRenames(changes)
			c.shareUnsaved()
			continue
		}
		before, updated := t.doc.Effect(), t.doc.Clone()
		c.tasks.run(func() error {
			updated.FollowRenames(changes)
			return nil
		}, func(err error) {
			if err == nil && c.tabs.has(t) && t != c.tabs.shown && t.doc.Effect() == before {
				t.doc.Close()
				t.doc = updated
				c.suspend(t)
				c.changedInBackground(t)
			}
		})
	}
	c.tasks.afterAll(then)
}

func bulleted(lines []string) string { return "•  " + strings.Join(lines, "\n•  ") }
