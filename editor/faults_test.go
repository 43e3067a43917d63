//go:build linux

package editor_test

import (
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/fxeditor/fxeditor/editor"
	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

// startWithFaults opens an effect in an editor that has faults, and returns that editor's own folder too.
func startWithFaults(t *testing.T) (e *driver.Editor, effect, folder string) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	effect, folder = write(t, t.TempDir(), "sparks.fx.yaml", oneEmitter), t.TempDir()
	t.Setenv(editor.FaultInjectionEnvVar, folder)
	e = driver.Start(t, program, effect)
	pause(e)
	return e, effect, folder
}

// count gives how many of the files that match a pattern hold a text.
func count(folder, pattern, text string) (files int) {
	paths, _ := filepath.Glob(filepath.Join(folder, pattern))
	for _, path := range paths {
		if held, _ := os.ReadFile(path); strings.Contains(string(held), text) {
			files++
		}
	}
	return files
}

func TestTheEditorSurvivesFaultsInDrawing(t *testing.T) {
	e, _, folder := startWithFaults(t)
	for _, c := range []struct {
		rate   int
		logged string
	}{
		{editor.RateThatLosesOpenGL, "Drawing with OpenGL failed: the context was lost"},
		{editor.RateThatBreaksDrawing, "injectfaults_test.go"},
	} {
		setRate(e, strconv.Itoa(c.rate), float64(c.rate))
		e.Find("answer.OK")
		if logs, copies := count(folder, "logs/*.log", c.logged), count(folder, "recovery/*.json", "sparks"); logs != 1 || copies != 1 {
			t.Errorf("%q is in %d logs, and there are %d copies", c.logged, logs, copies)
		}
		dismiss(e)
		painted := e.State().Painted
		setRate(e, "20", 20)
		e.Until("drawing to go on", func(s driver.State) bool { return s.Painted > painted })
	}
}

func TestTheNewestEditOutlivesTheEditor(t *testing.T) {
	// Under nohup the editor would inherit an ignored SIGHUP, unless we listen for it.
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)
	e, effect, folder := startWithFaults(t)
	crashes := 0
	for _, c := range []struct {
		rate   int
		end    func()
		status int
		logged string
	}{
		{editor.RateThatBreaksTheWindow, nil, 1, "The window failed: a broken button"},
		{31, func() { e.Signal(syscall.SIGTERM) }, 0, ""},
		{32, func() { e.Signal(syscall.SIGHUP) }, 0, ""},
		{33, e.Disconnect, 1, "connection was lost"},
	} {
		if c.end == nil {
			e.Click("inspector.rate")
			e.Enter(strconv.Itoa(c.rate))
		} else {
			setRate(e, strconv.Itoa(c.rate), float64(c.rate))
			c.end()
		}
		if status := e.RunAgain(effect); status != c.status {
			t.Errorf("rate %d: the status is %d, want %d", c.rate, status, c.status)
		}
		e.Click("answer.Recover")
		e.Until("the edit to be back", func(s driver.State) bool { return s.Effect.Emitters[0].Rate.Min == float64(c.rate) && !s.Busy })
		if c.logged != "" {
			crashes++
		}
		if all := count(folder, "logs/*.log", ""); all != crashes || c.logged != "" && count(folder, "logs/*.log", c.logged) != 1 {
			t.Errorf("rate %d: %d logs, want %d and one with %q", c.rate, all, crashes, c.logged)
		}
		pause(e)
	}
}
