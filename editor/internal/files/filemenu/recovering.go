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
func (d *Controller) OfferRecovery(crash string) {
	d.findOrphans(false, func(orphans []*recovery.Orphan) {
		readable := slices.DeleteFunc(orphans, func(orphan *recovery.Orphan) bool {
			if orphan.Unreadable != nil {
				d.ws.Report(workspace.Failure, "A recovery copy cannot be read. File > Recover unsaved work says why.")
				orphan.Release()
			}
			return orphan.Unreadable != nil
		})
		if len(readable) == 0 && crash != "" {
			d.TellWhenIdle("The editor ended unexpectedly last time", crash)
		}
		d.offer(readable, crash)
	})
}

// Recover is OfferRecovery at the user's request. It asks about unreadable copies too.
func (d *Controller) Recover() {
	d.findOrphans(false, func(orphans []*recovery.Orphan) {
		if len(orphans) == 0 {
			d.ws.Report(workspace.Notice, "There is no work to recover.")
		}
		d.offer(orphans, "")
	})
}

// findOrphans first asks about the open document, unless it has been told that it mayLeave it.
func (d *Controller) findOrphans(mayLeave bool, found func([]*recovery.Orphan)) {
	var orphans []*recovery.Orphan
	d.errands.run(func() error {
		orphans = recovery.Orphans(d.copies)
		return nil
	}, func(error) {
		if len(orphans) > 0 && orphans[0].Unreadable == nil && d.ws.Document().Dirty() && !mayLeave {
			release(orphans)
			d.ConfirmDiscard(func() { d.findOrphans(true, found) })
			return
		}
		found(orphans)
	})
}

// offer asks about each orphan in turn, until one is recovered or the rest are put off.
func (d *Controller) offer(orphans []*recovery.Orphan, crash string) {
	if len(orphans) == 0 {
		return
	}
	first := orphans[0]
	rest := orphans[1:]
	answered := false
	discard := dialog.Answer{Label: "Discard", Action: func() {
		answered = true
		d.errands.run(first.Discard, func(err error) {
			d.reportUndeleted(err)
			d.offer(rest, "")
		})
	}}
	var card *widgets.Popover
	if first.Unreadable != nil {
		card = dialog.Ask(d.canvas, "A recovery copy cannot be read", first.Path()+"\n\n"+describe(first.Unreadable),
			discard, dialog.Answer{Label: "Keep"})
	} else {
		card = dialog.Ask(d.canvas, "Recover "+first.Document.Title()+"?", account(orphans, crash),
			discard, dialog.Answer{Label: "Later"}, dialog.Answer{Label: "Recover", Action: func() {
				answered = true
				release(rest)
				d.restore(first)
			}})
	}
	card.OnClosed = func() {
		d.errands.afterAll(func() { // The card closes before its answer is acted on.
			if !answered {
				release(orphans)
			}
		})
	}
}

func account(orphans []*recovery.Orphan, crash string) string {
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

func (d *Controller) reportUndeleted(err error) {
	if err != nil {
		d.ws.Report(workspace.Failure, "Cannot delete a recovery copy: "+firstLine(err))
	}
}

func (d *Controller) restore(orphan *recovery.Orphan) {
	d.ws.Open(orphan.Document)
	d.ws.Report(workspace.Notice, "Recovered "+orphan.Document.Title()+". It is not saved yet.")
	// The orphan stays on the disk throughout, in case of a second crash.
	d.errands.run(func() error { return d.keeper.Adopt(orphan) }, func(err error) {
		d.reportUndeleted(err)
		d.followDocument()
	})
}

func release(orphans []*recovery.Orphan) {
	for _, orphan := range orphans {
		orphan.Release()
	}
}
