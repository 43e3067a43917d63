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
	c.findOrphans(false, func(orphans []*recovery.Orphan) {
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
	c.findOrphans(false, func(orphans []*recovery.Orphan) {
		if len(orphans) == 0 {
			c.ws.Report(workspace.Notice, "There is no work to recover.")
		}
		c.offer(orphans, "")
	})
}

// findOrphans lists abandoned recovery copies. Unless discardConfirmed, it first asks about unsaved changes.
func (c *Controller) findOrphans(discardConfirmed bool, found func([]*recovery.Orphan)) {
	var orphans []*recovery.Orphan
	c.tasks.run(func() error {
		orphans = recovery.Orphans(c.recoveryFolder)
		return nil
	}, func(error) {
		if len(orphans) > 0 && orphans[0].Unreadable == nil && c.hasUnsavedWork() && !discardConfirmed {
			release(orphans)
			c.ConfirmDiscard(func() { c.findOrphans(true, found) })
			return
		}
		found(orphans)
	})
}

// offer asks about each orphan in turn, until one is recovered or the rest are put off.
func (c *Controller) offer(orphans []*recovery.Orphan, crash string) {
	if len(orphans) == 0 {
		return
	}
	first := orphans[0]
	rest := orphans[1:]
	answered := false
	discard := dialog.Answer{Label: "Discard", Action: func() {
		answered = true
		c.tasks.run(first.Discard, func(err error) {
			c.reportUndeleted(err)
			c.offer(rest, "")
		})
	}}
	var prompt *widgets.Popover
	if first.Unreadable != nil {
		prompt = dialog.Ask(c.canvas, "A recovery copy cannot be read", first.Path()+"\n\n"+describe(first.Unreadable),
			discard, dialog.Answer{Label: "Keep"})
	} else {
		prompt = dialog.Ask(c.canvas, "Recover "+first.Document.Title()+"?", recoveryPrompt(orphans, crash),
			discard, dialog.Answer{Label: "Later"}, dialog.Answer{Label: "Recover", Action: func() {
				answered = true
				release(rest)
				c.restore(first)
			}})
	}
	prompt.OnClosed = func() {
		c.tasks.afterAll(func() { // The dialog closes before its answer is acted on.
			if !answered {
				release(orphans)
			}
		})
	}
}

func recoveryPrompt(orphans []*recovery.Orphan, crash string) string {
	text := fmt.Sprintf("The editor ended with unsaved changes to %s, last made on %s.",
		cmp.Or(orphans[0].Document.Path(), "this effect"), orphans[0].Time.Local().Format("2 January at 15:04"))
	if len(orphans) > 1 {
		text += fmt.Sprintf("\n\nThis is the newest of %d. File > Recover unsaved work offers the rest.", len(orphans))
	}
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

func (c *Controller) restore(orphan *recovery.Orphan) {
	c.ws.Open(orphan.Document)
	c.ws.Report(workspace.Notice, "Recovered "+orphan.Document.Title()+". It is not saved yet.")
	// The orphan stays on the disk throughout, in case of a second crash.
	c.tasks.run(func() error { return c.recoveryWriter.Adopt(orphan) }, func(err error) {
		c.reportUndeleted(err)
		c.followDocument()
	})
}

func release(orphans []*recovery.Orphan) {
	for _, orphan := range orphans {
		orphan.Release()
	}
}
