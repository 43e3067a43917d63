package filemenu

import (
	"cmp"
	"errors"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
)

// Guard starts to keep a copy of unsaved work in folder, and to watch the document's file.
func (d *Desk) Guard(folder string) {
	d.copies = folder
	d.keeper = recovery.NewKeeper(folder, func(err error) {
		go d.errands.post(func() { d.tellOfCopies(err) }) // Waking the window may hang once the display is lost.
	})
	d.ws.Subscribe(workspace.Saved, d.followDocument)
	d.followDocument()
}

func (d *Desk) followDocument() {
	d.followFile()
	d.PlanCopy()
}

// PlanCopy has the recovery copy follow the document. Every edit does so, unless a panic cuts it short.
func (d *Desk) PlanCopy() {
	if doc := d.ws.Document(); doc.Dirty() && !d.quitting {
		d.keeper.Keep(doc.Draft())
	} else {
		d.keeper.Clear()
	}
}

// CopyNow writes the planned copy, and waits for the disk. Unlike the rest, any goroutine may call it.
func (d *Desk) CopyNow() error { return d.keeper.Flush() }

// tellOfCopies warns for as long as copies cannot be written, and interrupts only the first time.
func (d *Desk) tellOfCopies(err error) {
	if err == nil {
		d.ws.Report(workspace.Warning, "")
		return
	}
	cause := cmp.Or(errors.Unwrap(err), err) // The path would crowd it out.
	d.ws.Report(workspace.Warning, "No recovery copy can be kept, so save often: "+firstLine(cause))
	if !d.warnedOfCopies {
		d.warnedOfCopies = true
		d.Interrupt("No recovery copy can be kept",
			"Your work is still here, but a crash would lose what is not saved. The editor keeps trying.\n\n"+describe(err))
	}
}

// Interrupt shows a card that the user did not ask for, once no drag, typing or other card is in its way.
func (d *Desk) Interrupt(title, text string) {
	if d.occupied() || d.canvas.Focused() != nil {
		time.AfterFunc(patience, func() { d.errands.post(func() { d.Interrupt(title, text) }) })
		return
	}
	dialog.Tell(d.canvas, title, text)
}

// patience is how long to wait before looking again whether the user is occupied.
const patience = 500 * time.Millisecond

func (d *Desk) occupied() bool {
	return d.ws.Document().MidGesture() || d.canvas.Overlays().Top() != nil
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
	d.stopWatching()
	d.PlanCopy()
	return d.keeper.Close()
}
