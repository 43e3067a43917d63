package filemenu

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// OfferRecovery offers the work that editors left unsaved when they ended, if there is any.
// crash, unless it is "", is why the last one ended, and is told either way.
func (c *Controller) OfferRecovery(crash string) {
	c.findOrphans(func(orphans []*recovery.Orphan) {
		readable := slices.DeleteFunc(orphans, func(orphan *recovery.Orphan) bool {
			if orphan.Unreadable != nil {
				c.ws.Report(workspace.Failure, "A recovery copy cannot be read. File > Recover unsaved work says why.")
				orphan.Release()
			}
			return orphan.Unreadable != nil
		})
		if len(readable) == 0 && crash != "" {
			c.TellWhenIdle("The editor ended unexpectedly last time", crash)
		}
		c.offer(readable, crash)
	})
}

// Recover is OfferRecovery at the user's request. It asks about unreadable copies too.
func (c *Controller) Recover() {
	c.findOrphans(func(orphans []*recovery.Orphan) {
		if len(orphans) == 0 {
			c.ws.Report(workspace.Notice, "There is no work to recover.")
		}
		c.offer(orphans, "")
	})
}

// findOrphans lists abandoned recovery copies.
func (c *Controller) findOrphans(found func([]*recovery.Orphan)) {
	var orphans []*recovery.Orphan
	c.tasks.run(func() error {
		orphans = recovery.Orphans(c.recoveryFolder)
		return nil
	}, func(error) { found(orphans) })
}

// offer asks one question about all the orphans that can be read, and then one about each of the others. It asks
// so that work which crashes the editor cannot do so at every start.
func (c *Controller) offer(orphans []*recovery.Orphan, crash string) {
	if len(orphans) == 0 {
		return
	}
	count := slices.IndexFunc(orphans, func(o *recovery.Orphan) bool { return o.Unreadable != nil })
	if count < 0 {
		count = len(orphans)
	}
	these, rest := orphans[:max(count, 1)], orphans[max(count, 1):]
	answered := false
	discard := dialog.Answer{Label: "Discard", Action: func() {
		answered = true
		for _, orphan := range these {
			c.tasks.run(orphan.Discard, c.reportUndeleted)
		}
	}}
	var prompt *widgets.Popover
	if count == 0 {
		prompt = dialog.Ask(c.canvas, "A recovery copy cannot be read", these[0].Path()+"\n\n"+describe(these[0].Unreadable),
			discard, dialog.Answer{Label: "Keep"})
	} else {
		prompt = dialog.Ask(c.canvas, "Recover "+titleOf(these)+"?", recoveryPrompt(these, crash),
			discard, dialog.Answer{Label: "Later"}, dialog.Answer{Label: "Recover", Action: func() {
				answered = true
				c.restore(these)
			}})
	}
	prompt.OnClosed = func() {
		c.tasks.afterAll(func() { // The dialog closes before its answer is acted on.
			if !answered {
				release(these)
			}
			c.offer(rest, "")
		})
	}
}

func titleOf(orphans []*recovery.Orphan) string {
	if len(orphans) == 1 {
		return orphans[0].Document.Title()
	}
	return fmt.Sprint(len(orphans), " effects")
}

func recoveryPrompt(orphans []*recovery.Orphan, crash string) string {
	var lines []string
	for _, o := range orphans {
		lines = append(lines, cmp.Or(o.Document.Path(), o.Document.Title())+", "+o.Time.Local().Format("2 January at 15:04"))
	}
	text := "The editor ended with unsaved changes to:\n" + bulleted(lines)
	if crash != "" {
		text += "\n\n" + crash
	}
	return text
}

func (c *Controller) reportUndeleted(err error) {
	if err != nil {
		c.ws.Report(workspace.Failure, "Cannot delete a recovery copy: "+firstLine(err))
	}
}

// restore opens each orphan in a tab, and ends on the effect that was on show if it is among them, or else on the newest.
func (c *Controller) restore(orphans []*recovery.Orphan) {
	shownPath := c.tabs.shown.path()
	var wasShown *tab
	for _, orphan := range slices.Backward(orphans) {
		t := &tab{doc: orphan.Document, recovery: c.newRecoveryWriter()}
		t.recovery.Adopt(orphan) // It stays on the disk throughout, in case of a second crash.
		c.settleInput()
		if old := c.tabs.withFile(t.path()); old != nil && !old.unsaved() {
			if old.path() == shownPath {
				wasShown = t
			}
			c.replace(old, t)
		} else {
			c.add(t)
		}
	}
	if wasShown != nil && wasShown != c.tabs.shown {
		c.switchTo(wasShown)
	}
	c.ws.Report(workspace.Notice, "Recovered "+titleOf(orphans)+". The changes are not saved yet.")
}

func release(orphans []*recovery.Orphan) {
	for _, orphan := range orphans {
		orphan.Release()
	}
}
