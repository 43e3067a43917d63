package filemenu

import (
	"cmp"
	"errors"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/recovery"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
)

// StartRecovery starts to keep copies of unsaved work in folder, and to watch the files of the effect on show.
func (c *Controller) StartRecovery(folder string) {
	c.recoveryFolder = folder
	c.ws.Subscribe(workspace.Saved, c.followDocument)
	c.followDocument()
}

func (c *Controller) newRecoveryWriter() *recovery.Writer {
	writer := recovery.NewWriter(c.recoveryFolder, func(err error) {
		go c.tasks.post(func() { c.reportRecoveryStatus(err) }) // Waking the window may hang once the display is lost.
	})
	c.writers.Add(writer)
	return writer
}

func (c *Controller) followDocument() {
	c.keepCopy(c.tabs.shown)
	c.followFile()
	c.followLinks()
	c.followNames()
}

// keepCopy queues an update of a tab's recovery copy. Every edit calls it, unless a panic intervenes.
func (c *Controller) keepCopy(t *tab) {
	switch {
	case c.recoveryFolder == "":
	case t.unsaved() && !c.quitting:
		if t.recovery == nil {
			t.recovery = c.newRecoveryWriter()
		}
		t.recovery.Schedule(t.doc.Draft())
	case t.recovery != nil:
		t.recovery.Clear()
	}
}

// FlushRecoveryCopies writes the queued copies, and waits for the disk. Unlike other methods, any goroutine may call it.
func (c *Controller) FlushRecoveryCopies() error { return c.writers.Flush() }

// reportRecoveryStatus warns for as long as copies cannot be written, and interrupts only the first time.
func (c *Controller) reportRecoveryStatus(err error) {
	if err == nil {
		c.ws.Report(workspace.Warning, "")
		return
	}
	cause := cmp.Or(errors.Unwrap(err), err) // The path would crowd it out.
	c.ws.Report(workspace.Warning, "No recovery copy can be kept, so save often: "+firstLine(cause))
	if !c.warnedOfRecovery {
		c.warnedOfRecovery = true
		c.TellWhenIdle("No recovery copy can be kept",
			"Your work is still here, but a crash would lose what is not saved. The editor keeps trying.\n\n"+describe(err))
	}
}

// TellWhenIdle shows a dialog that the user did not ask for, once no drag, typing or other dialog is under way.
func (c *Controller) TellWhenIdle(title, text string) {
	if c.userBusy() || c.canvas.Focused() != nil {
		time.AfterFunc(idlePollInterval, func() { c.tasks.post(func() { c.TellWhenIdle(title, text) }) })
		return
	}
	dialog.Tell(c.canvas, title, text)
}

// idlePollInterval is how long to wait before looking again whether the user is busy.
const idlePollInterval = 500 * time.Millisecond

func (c *Controller) userBusy() bool {
	return c.ws.Document().MidGesture() || c.canvas.Overlays().Top() != nil
}

// Close ends what StartRecovery began. Unless the user quit, unsaved work is left to be recovered.
func (c *Controller) Close() error {
	c.stopWatching()
	c.watchLinks(nil)
	c.names.cancel()
	for _, t := range c.tabs.all {
		c.keepCopy(t)
	}
	c.rememberTabs()
	return c.writers.Close()
}
