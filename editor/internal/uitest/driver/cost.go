package driver

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
)

// A Cost is what the editor painted in some time, and the processor time that took.
type Cost struct {
	Elapsed  time.Duration
	Pictures float64
	// Editor is for all its threads, the OpenGL driver's among them. Display is the X server's.
	Editor, BusiestThread, Display time.Duration
}

// Measure leaves the editor alone for a while, and says what it cost.
func (e *Editor) Measure(length time.Duration) (c Cost) {
	e.t.Helper()
	painted := e.State().Painted
	began := time.Now()
	editor, display := e.threadTimes(e.process.Process.Pid), e.threadTimes(e.displayProcess)
	time.Sleep(length)
	for thread, ran := range e.threadTimes(e.process.Process.Pid) {
		c.Editor += ran - editor[thread]
		c.BusiestThread = max(c.BusiestThread, ran-editor[thread])
	}
	for thread, ran := range e.threadTimes(e.displayProcess) {
		c.Display += ran - display[thread]
	}
	c.Elapsed = time.Since(began)
	// Pictures go on being painted until the editor answers, but that time is not in the cost.
	painted = e.State().Painted - painted
	c.Pictures = float64(painted) * c.Elapsed.Seconds() / time.Since(began).Seconds()
	return c
}

// Memory has the editor collect its garbage, and returns its memory use, with its resident bytes.
func (e *Editor) Memory() (memory probe.Memory, resident int64) {
	e.t.Helper()
	e.ask(probe.MemoryQuery, &memory)
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", e.process.Process.Pid))
	check(e.t, err)
	var mapped int64
	_, err = fmt.Sscan(string(text), &mapped, &resident)
	check(e.t, err)
	return memory, resident * int64(os.Getpagesize())
}

// threadTimes gives how long each thread of a process has run, as Linux's scheduler counts it.
func (e *Editor) threadTimes(process int) map[string]time.Duration {
	e.t.Helper()
	files, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", process))
	if len(files) == 0 {
		e.t.Fatalf("this system does not give the processor time of threads: %v", err)
	}
	times := map[string]time.Duration{}
	for _, file := range files {
		if text, err := os.ReadFile(file); err == nil { // The thread may have ended.
			var ran time.Duration
			_, err = fmt.Sscan(string(text), &ran)
			check(e.t, err)
			times[file] = ran
		}
	}
	return times
}
