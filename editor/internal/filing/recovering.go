package filing

import (
	"cmp"
	"fmt"

	"github.com/fxeditor/fxeditor/editor/internal/question"
	"github.com/fxeditor/fxeditor/editor/internal/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
)

// Guard starts to keep a copy of unsaved work in folder, and to watch the document's file.
func (d *Desk) Guard(folder string) {
	d.copies = folder
	d.keeper = recovery.NewKeeper(folder, func(err error) { d.errands.post(func() { d.copyFailed(err) }) })
	d.ws.Subscribe(workspace.Saved, d.followDocument)
	d.followDocument()
}

func (d *Desk) followDocument() {
	d.followFile()
	if doc := d.ws.Document(); doc.Dirty() {
		d.keeper.Keep(doc.Draft())
	} else {
		d.keeper.Clear()
	}
}

func (d *Desk) copyFailed(err error) {
	if err != nil {
		d.ws.Report(workspace.Failure, "Cannot keep a recovery copy: "+describe(err))
	}
}

// Quit calls then once the user has saved the document or given it up.
func (d *Desk) Quit(then func()) {
	d.Leave(func() {
		d.quitting = true
		then()
	})
}

// Close ends what Guard began. Unless the user quit, unsaved work is left to be recovered.
func (d *Desk) Close() error {
	if d.keeper == nil {
		return nil
	}
	d.stopWatching()
	if d.quitting {
		d.keeper.Clear()
	}
	return d.keeper.Close()
}

// OfferRecovery offers the work that editors left unsaved when they ended, if there is any.
func (d *Desk) OfferRecovery() { d.findOrphans(false, func() {}) }

// Recover is OfferRecovery at the user's request.
func (d *Desk) Recover() {
	d.findOrphans(false, func() { d.ws.Report(workspace.Notice, "There is no work to recover.") })
}

// findOrphans first asks about the open document, unless it has been told that it mayLeave it.
func (d *Desk) findOrphans(mayLeave bool, none func()) {
	var orphans []*recovery.Orphan
	d.errands.run(func() (err error) {
		orphans, err = recovery.Orphans(d.copies)
		return err
	}, func(err error) {
		if err != nil {
			d.ws.Report(workspace.Failure, err.Error())
		} else if len(orphans) == 0 {
			none()
		}
		if len(orphans) > 0 && d.ws.Document().Dirty() && !mayLeave {
			release(orphans)
			d.Leave(func() { d.findOrphans(true, none) })
			return
		}
		d.offer(orphans)
	})
}

// offer asks about each orphan in turn, until one is recovered or the rest are put off.
func (d *Desk) offer(orphans []*recovery.Orphan) {
	if len(orphans) == 0 {
		return
	}
	first, doc := orphans[0], orphans[0].Document
	text := fmt.Sprintf("The editor ended with unsaved changes to %s, last made on %s.",
		cmp.Or(doc.Path(), "this effect"), first.Time.Local().Format("2 January at 15:04"))
	if len(orphans) > 1 {
		text += fmt.Sprintf("\n\nThis is the newest of %d. File > Recover unsaved work offers the rest.", len(orphans))
	}
	answered := false
	card := question.Ask(d.canvas, "Recover "+doc.Title()+"?", text,
		question.Answer{Label: "Discard", Action: func() {
			answered = true
			d.errands.run(first.Discard, func(err error) {
				d.copyFailed(err)
				d.offer(orphans[1:])
			})
		}},
		question.Answer{Label: "Later"},
		question.Answer{Label: "Recover", Action: func() {
			answered = true
			release(orphans[1:])
			d.restore(first)
		}})
	card.OnClosed = func() {
		d.errands.afterAll(func() { // The card closes before its answer is acted on.
			if !answered {
				release(orphans)
			}
		})
	}
}

func (d *Desk) restore(orphan *recovery.Orphan) {
	d.ws.Open(orphan.Document)
	d.ws.Report(workspace.Notice, "Recovered "+orphan.Document.Title()+". It is not saved yet.")
	// The orphan stays on the disk throughout, in case of a second crash.
	d.errands.run(func() error { return d.keeper.Adopt(orphan) }, func(err error) {
		d.copyFailed(err)
		d.followDocument()
	})
}

func release(orphans []*recovery.Orphan) {
	for _, orphan := range orphans {
		orphan.Release()
	}
}
