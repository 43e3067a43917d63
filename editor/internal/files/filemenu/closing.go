package filemenu

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
)

// CloseTab closes the tab at an index, once its work is saved or given up. The last gives way to a new effect.
func (c *Controller) CloseTab(index int) {
	t := c.tabs.all[index]
	c.confirmDiscard([]*tab{t}, func() { c.closeTab(t) })
}

// CloseOtherTabs closes all but the tab at an index. Cancelling any question leaves them all open.
func (c *Controller) CloseOtherTabs(index int) {
	kept := c.tabs.all[index]
	others := slices.Delete(slices.Clone(c.tabs.all), index, index+1)
	closeOthers := func() {
		c.confirmDiscard(others, func() {
			if !c.tabs.has(kept) {
				return
			}
			c.switchTo(kept)
			for _, t := range others {
				c.drop(t)
			}
		})
	}
	if kept.doc == nil {
		c.read(kept, closeOthers)
	} else {
		closeOthers()
	}
}

// Quit calls then once the user has saved or given up the work in each tab.
func (c *Controller) Quit(then func()) {
	c.tasks.afterAll(func() { // A file that is being opened gets its tab first.
		c.confirmDiscard(slices.Clone(c.tabs.all), func() {
			c.quitting = true
			then()
		})
	})
}

// confirmDiscard shows each of some tabs that has unsaved work, and asks about it. It calls then once none is
// left. It gives nothing up itself, so Cancel keeps even the work that was answered with "Don't save".
func (c *Controller) confirmDiscard(tabs []*tab, then func()) {
	c.settleInput()
	c.tasks.afterAll(func() {
		if c.asking {
			return
		}
		i := slices.IndexFunc(tabs, func(t *tab) bool { return c.tabs.has(t) && t.unsaved() })
		if i < 0 {
			then()
			return
		}
		t := tabs[i]
		c.switchTo(t)
		c.asking = true
		dialog.Ask(c.canvas, "Save the changes to "+t.title()+"?", "They will be lost if you do not save them.",
			dialog.Answer{Label: "Don't save", Action: func() { c.confirmDiscard(slices.Concat(tabs[:i], tabs[i+1:]), then) }},
			dialog.Answer{Label: "Cancel"},
			// All are checked again, in case of edits during the save, or a rename that changed another tab.
			dialog.Answer{Label: "Save", Action: func() { c.save(t.doc, func() { c.confirmDiscard(tabs, then) }) }},
		).OnClosed = func() { c.asking = false }
	})
}

// closeTab closes a tab, whatever is unsaved.
func (c *Controller) closeTab(t *tab) {
	if t != c.tabs.shown {
		c.drop(t)
		return
	}
	next := c.tabs.successor(t)
	switch {
	case next == nil:
		c.add(&tab{doc: settings.Recall(kindKey, document.Kind{}).New()})
	case next.doc == nil:
		givenUp := t.doc.Effect()
		c.read(next, func() {
			if t.doc.Effect() == givenUp || !t.unsaved() {
				c.closeTab(t)
			}
		})
		return
	default:
		c.switchTo(next)
	}
	c.drop(t)
}

// drop forgets a tab in the background, and deletes its recovery copy.
func (c *Controller) drop(t *tab) {
	if !c.tabs.has(t) {
		return
	}
	c.tabs.remove(t)
	if c.tabs.wanted == t {
		c.tabs.wanted = nil
	}
	if t.doc != nil {
		t.doc.Close()
	}
	if writer := t.recovery; writer != nil {
		writer.Clear()
		c.tasks.run(func() error { return c.writers.Remove(writer) }, c.reportUndeleted)
	}
	c.shareUnsaved()
	if t.unsaved() && c.ws.Effect().Links() {
		c.rereadLinks()
	}
	c.tabsChanged()
}
