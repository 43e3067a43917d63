package driver

import (
	"io"
	"os"
	"time"
)

// Signal sends the editor a signal, as the system does at logging out.
func (e *Editor) Signal(s os.Signal) {
	e.t.Helper()
	check(e.t, e.process.Process.Signal(s))
}

// Disconnect has the display drop the editor's connection.
func (e *Editor) Disconnect() {
	e.t.Helper()
	e.xdotool("windowkill", e.window)
}

// RunAgain waits for the editor to end, well or badly, and runs it again for the same user.
// It returns the exit status of the one that ended.
func (e *Editor) RunAgain(args ...string) (status int) {
	e.t.Helper()
	check(e.t, e.answers.SetReadDeadline(time.Now().Add(timeout)))
	if _, err := io.Copy(io.Discard, e.answers); err != nil {
		e.t.Fatalf("the editor did not end: %v", err)
	}
	_ = e.process.Wait() // The status says the same.
	status = e.process.ProcessState.ExitCode()
	e.run(e.process.Path, args...)
	return status
}
