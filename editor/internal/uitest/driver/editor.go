package driver

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/xvfb"
)

const (
	// timeout is how long anything may take on a busy machine.
	timeout      = time.Minute
	pollInterval = 20 * time.Millisecond
)

// Screen is the whole of the virtual display.
var Screen = image.Rect(0, 0, 1600, 1000)

// State is the editor at one moment.
type State struct {
	probe.State
	Effect *effect.Effect
}

// Editor is a running editor. Its methods end the test if they cannot do their job.
type Editor struct {
	// Folder is its working directory, which starts empty.
	Folder string
	// Home is its user's home, configuration and cache folder.
	Home string
	// Startup is how long it took from its launch to the first picture of the effect.
	Startup time.Duration

	t              testing.TB
	environment    []string
	window         string
	process        *exec.Cmd
	displayProcess int
	queries        io.Writer
	answers        *os.File
	decoder        *json.Decoder
}

// Start runs program with args, and returns once its window has the keyboard.
// Everything it started ends with the test.
func Start(t testing.TB, program string, args ...string) *Editor {
	t.Helper()
	return StartAtScale(t, "1", program, args...)
}

// StartAtScale is Start with a value for FYNE_SCALE.
func StartAtScale(t testing.TB, scale, program string, args ...string) *Editor {
	t.Helper()
	display, err := xvfb.Start(Screen.Dx(), Screen.Dy())
	check(t, err)
	t.Cleanup(display.Stop)
	home := t.TempDir()
	e := &Editor{Folder: t.TempDir(), Home: home, t: t, displayProcess: display.Pid(), environment: append(os.Environ(),
		"DISPLAY="+display.Display, "WAYLAND_DISPLAY=", "LANG=en_US.UTF-8", "FYNE_SCALE="+scale,
		"HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home, probe.EnvVar+"=1", "FXEDITOR_PICKER=own")}

	// A window that opens while the window manager starts may never be managed.
	ready := filepath.Join(home, "ready")
	e.launch(e.command("openbox", "--startup", "touch '"+ready+"'"))
	e.poll("openbox to start", func() bool { _, err := os.Stat(ready); return err == nil })

	e.run(program, args...)
	return e
}

// Crash kills the editor with no warning, and runs it again with args, for the same user.
func (e *Editor) Crash(args ...string) {
	e.t.Helper()
	check(e.t, e.process.Process.Kill())
	_ = e.process.Wait() // It reports the kill.
	e.run(e.process.Path, args...)
}

func (e *Editor) run(program string, args ...string) {
	e.t.Helper()
	var err error
	editor := e.command(program, args...)
	e.queries, err = editor.StdinPipe()
	check(e.t, err)
	e.answers, editor.Stdout, err = os.Pipe()
	check(e.t, err)
	answers := e.answers
	e.t.Cleanup(func() { _ = answers.Close() })
	e.process = editor
	launched := time.Now()
	e.launch(editor)
	check(e.t, editor.Stdout.(*os.File).Close()) // Ours would keep the pipe open if the editor died.
	e.decoder = json.NewDecoder(e.answers)

	e.Until("the first picture", func(s State) bool { return s.Painted > 0 })
	e.Startup = time.Since(launched)
	e.poll("the window to take the keyboard", func() bool {
		active, err := e.command("xdotool", "getactivewindow").Output()
		e.window = strings.TrimSpace(string(active))
		return err == nil
	})
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (e *Editor) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = e.environment
	command.Dir = e.Folder
	return command
}

func (e *Editor) launch(command *exec.Cmd) {
	e.t.Helper()
	stderr, err := os.CreateTemp(e.t.TempDir(), "stderr")
	check(e.t, err)
	command.Stderr = stderr
	check(e.t, errors.Join(command.Start(), stderr.Close()))
	e.t.Cleanup(func() {
		_ = command.Process.Kill() // It may have ended by itself.
		_ = command.Wait()
		if said := stderrOf(command); e.t.Failed() && said != "" {
			e.t.Logf("%s said:\n%s", filepath.Base(command.Path), said)
		}
	})
}

func stderrOf(command *exec.Cmd) string {
	said, _ := os.ReadFile(command.Stderr.(*os.File).Name()) // No file, no complaints.
	return string(said)
}

// Stderr returns all that the editor has written to its standard error.
func (e *Editor) Stderr() string { return stderrOf(e.process) }

func (e *Editor) poll(what string, done func() bool) {
	e.t.Helper()
	for deadline := time.Now().Add(timeout); !done(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			e.t.Fatalf("gave up waiting for %s%s", what, e.report())
		}
	}
}

func (e *Editor) report() string {
	if e.decoder == nil {
		return ""
	}
	s := e.State().State
	names := slices.Sorted(maps.Keys(s.Controls))
	text := s.Text
	s.Controls = nil
	s.Text = ""
	return fmt.Sprintf("\nstate: %+v\ncontrols: %q\n%s", s, names, text)
}

// State asks the editor for its current state.
func (e *Editor) State() (s State) {
	e.t.Helper()
	e.ask("", &s.State)
	file, err := Parse(s.Folder, s.Title, []byte(s.Text))
	if err != nil {
		e.t.Fatalf("the open effect would not load: %v\n%s", err, s.Text)
	}
	s.Effect = file.Effect
	return s
}

func (e *Editor) ask(query string, answer any) {
	e.t.Helper()
	check(e.t, e.answers.SetReadDeadline(time.Now().Add(timeout)))
	_, err := io.WriteString(e.queries, query+"\n")
	if err == nil {
		err = e.decoder.Decode(answer)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) && e.process.Process.Signal(syscall.SIGQUIT) == nil {
		_ = e.process.Wait() // SIGQUIT makes it print every goroutine's stack.
	}
	if err != nil {
		e.t.Fatalf("the editor does not answer: %v", err)
	}
}

// AwaitExit waits for the editor to end by itself, and to end well.
func (e *Editor) AwaitExit() {
	e.t.Helper()
	check(e.t, e.answers.SetReadDeadline(time.Now().Add(timeout)))
	if err := e.decoder.Decode(&probe.State{}); !errors.Is(err, io.EOF) {
		e.t.Fatalf("the editor did not end: %v", err)
	}
	check(e.t, e.process.Wait())
}

// Until waits for a state that is as expected, and returns it.
func (e *Editor) Until(what string, expected func(State) bool) (s State) {
	e.t.Helper()
	e.poll(what, func() bool { s = e.State(); return expected(s) })
	return s
}

// Parse reads an effect in a folder, whatever is wrong with the files that it links to, as the editor does.
func Parse(folder, name string, text []byte) (*effect.File, error) {
	load := effect.NewLoader(name, func(path string) ([]byte, error) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		return os.ReadFile(path)
	})
	return effect.ParseLinked(name, text, func(file effect.EffectFile) (*effect.Effect, error) {
		if source, _ := load(file); source != nil {
			return source.AsLenient(), nil
		}
		return nil, nil
	})
}
