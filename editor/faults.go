package editor

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/filemenu"
	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/internal/base/panics"
)

// A faultHandler saves a recovery copy when something fails, and reports the fault to the user.
type faultHandler struct {
	*window
	log *crash.Log
	// seen holds each Fault.Doing that has been reported, or a drag would open a dialog at every step.
	seen sync.Map
}

// watchForExit saves the work if the program is made to end. Call it after the app has started, so that
// its handlers take precedence over those of Fyne and the graphics driver.
func (h *faultHandler) watchForExit() {
	crash.OnTerminate(h.terminate)
	crash.BeforeLibraryExit(func() {
		h.log.RecordEnd(crash.Fault{Doing: "The display", Cause: errors.New("its connection was lost, or its graphics driver ended the editor")})
		h.flushAll()
	})
}

// handle is called on the goroutine that met the fault.
func (h *faultHandler) handle(f crash.Fault) {
	_ = h.files.FlushRecoveryCopies() // The file controller reports a failure.
	detailsNote := ""
	if _, again := h.seen.LoadOrStore(f.Doing, true); !again {
		detailsNote = h.log.Record(f)
	}
	fynecompat.Do(func() {
		h.ws.Report(workspace.Failure, f.Error())
		tabs, _ := h.files.Tabs()
		unsaved := slices.ContainsFunc(tabs, func(t filemenu.Tab) bool { return t.Unsaved })
		// Again, as the fault may have come before the file controller heard of the edit that caused it.
		go func() {
			if err := h.files.FlushRecoveryCopies(); detailsNote != "" {
				fynecompat.Do(func() { h.files.TellWhenIdle("Something went wrong", faultMessage(f, unsaved, err, detailsNote)) })
			}
		}()
	})
}

func faultMessage(f crash.Fault, unsaved bool, copyFailure error, detailsNote string) string {
	work := "No work was lost."
	switch {
	case unsaved && copyFailure != nil:
		work = "Save now: no recovery copy could be written."
	case unsaved:
		work = "Your unsaved work is still here, and in a recovery copy."
	}
	return strings.Join([]string{f.Error(), strings.TrimSpace(work + " " + f.Outcome), detailsNote}, "\n\n")
}

// terminate ends the editor with no questions, as nobody may be there to answer.
func (h *faultHandler) terminate() {
	const grace = 3 * time.Second
	h.flushAll()
	// Fyne may have heard the signal too and taken the window down already, so that closing it panics.
	_ = panics.Catch(func() { fynecompat.Do(h.close) })
	time.Sleep(grace) // Run returns long before, unless the window hangs.
	h.flushAll()
	h.log.Close()
	os.Exit(1)
}

// flushAll writes all that is waiting to be written. It needs nothing of the UI thread.
func (h *faultHandler) flushAll() {
	if err := h.files.FlushRecoveryCopies(); err != nil {
		fmt.Fprintln(os.Stderr, "No recovery copy was kept:", err)
	}
	flushSettings()
}

// flushSettings only mentions its failure: forgotten choices are not worth an exit status.
func flushSettings() {
	if err := settings.Flush(); err != nil {
		fmt.Fprintln(os.Stderr, "The settings were not kept:", err)
	}
}
