package editor

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/internal/base/panics"
)

// A safetyNet keeps a window's work through faults, and tells of them.
type safetyNet struct {
	*window
	log *crash.Log
	// seen holds what has failed. Doing it again would fail again, with a card for each step of a drag.
	seen sync.Map
}

// watchForTheEnd must wait until the app has started, to come before Fyne and the graphics driver.
func (n *safetyNet) watchForTheEnd() {
	crash.OnTerminate(n.leave)
	crash.BeforeLibraryExit(func() {
		n.log.RecordEnd(crash.Fault{Doing: "The display", Cause: errors.New("its connection was lost, or its graphics driver ended the editor")})
		n.rescue()
	})
}

// survive is called on the goroutine that met the fault.
func (n *safetyNet) survive(f crash.Fault) {
	_ = n.desk.FlushRecoveryCopy() // The desk tells of its failure.
	whereabouts := ""
	if _, again := n.seen.LoadOrStore(f.Doing, true); !again {
		whereabouts = n.log.Record(f)
	}
	fynecompat.Do(func() {
		n.ws.Report(workspace.Failure, f.Error())
		unsaved := n.ws.Document().Dirty()
		// Again, as the fault may have come before the desk heard of the edit that caused it.
		go func() {
			if err := n.desk.FlushRecoveryCopy(); whereabouts != "" {
				fynecompat.Do(func() { n.desk.TellWhenIdle("Something went wrong", account(f, unsaved, err, whereabouts)) })
			}
		}()
	})
}

func account(f crash.Fault, unsaved bool, copyFailure error, whereabouts string) string {
	work := "No work was lost."
	switch {
	case unsaved && copyFailure != nil:
		work = "Save now: no recovery copy could be written."
	case unsaved:
		work = "Your unsaved work is still here, and in a recovery copy."
	}
	return strings.Join([]string{f.Error(), strings.TrimSpace(work + " " + f.Outcome), whereabouts}, "\n\n")
}

// leave ends the editor with no questions, as nobody may be there to answer.
func (n *safetyNet) leave() {
	const grace = 3 * time.Second
	n.rescue()
	// Fyne may have heard the signal too and taken the window down already, so that shutting it panics.
	_ = panics.Catch(func() { fynecompat.Do(n.shut) })
	time.Sleep(grace) // Run returns long before, unless the window hangs.
	n.rescue()
	n.log.Close()
	os.Exit(1)
}

// rescue writes all that is waiting to be written. It needs nothing of the UI thread.
func (n *safetyNet) rescue() {
	if err := n.desk.FlushRecoveryCopy(); err != nil {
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
