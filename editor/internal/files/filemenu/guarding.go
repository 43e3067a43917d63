package filemenu

import (
	"cmp"
	"errors"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
)

// StartRecovery starts to keep a copy of unsaved work in folder, and to watch the document's file.
func (d *Controller) StartRecovery(folder string) {
	d.copies = folder
	d.keeper = recovery.NewWriter(folder, func(err error) {
		go d.errands.post(func() { d.tellOfCopies(err) }) // Waking the window may hang once the display is lost.
	})
	d.ws.Subscribe(workspace.Saved, d.followDocument)
	d.followDocument()
}

func (d *Controller) followDocument() {
	d.followFile()
	d.ScheduleRecoveryCopy()
}

// ScheduleRecoveryCopy has the recovery copy follow the document. Every edit does so, unless a panic cuts it short.
func (d *Controller) ScheduleRecoveryCopy() {
	if doc := d.ws.Document(); doc.Dirty() && !d.quitting {
		d.keeper.Schedule(doc.Draft())
	} else {
		d.keeper.Clear()
	}
}

// FlushRecoveryCopy writes the planned copy, and waits for the disk. Unlike the rest, any goroutine may call it.
func (d *Controller) FlushRecoveryCopy() error { return d.keeper.Flush() }

// tellOfCopies warns for as long as copies cannot be written, and interrupts only the first time.
func (d *Controller) tellOfCopies(err error) {
	if err == nil {
		d.ws.Report(workspace.Warning, "")
		return
	}
	cause := cmp.Or(errors.Unwrap(err), err) // The path would crowd it out.
	d.ws.Report(workspace.Warning, "No recovery copy can be kept, so save often: "+firstLine(cause))
	if !d.warnedOfCopies {
		d.warnedOfCopies = true
		d.TellWhenIdle("No recovery copy can be kept",
			"Your work is still here, but a crash would lose what is not saved. The editor keeps trying.\n\n"+describe(err))
	}
}

// TellWhenIdle shows a card that the user did not ask for, once no drag, typing or other card is in its way.
func (d *Controller) TellWhenIdle(title, text string) {
	if d.occupied() || d.canvas.Focused() != nil {
		time.AfterFunc(patience, func() { d.errands.post(func() { d.TellWhenIdle(title, text) }) })
		return
	}
	dialog.Tell(d.canvas, title, text)
}

// patience is how long to wait before looking again whether the user is occupied.
const patience = 500 * time.Millisecond

func (d *Controller) occupied() bool {
	return d.ws.Document().MidGesture() || d.canvas.Overlays().Top() != nil
}

// Quit calls then once the user has saved the document or given it up.
func (d *Controller) Quit(then func()) {
	d.ConfirmDiscard(func() {
		d.quitting = true
		then()
	})
}

// Close ends what Guard began. Unless the user quit, unsaved work is left to be recovered.
func (d *Controller) Close() error {
	d.stopWatching()
	d.ScheduleRecoveryCopy()
	return d.keeper.Close()
}
