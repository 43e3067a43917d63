package driver

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Build builds fxeditor, and returns the program's path. Without a display to run
// it on, the test fails, except on a developer's own macOS or Windows machine.
func Build(t testing.TB) string {
	t.Helper()
	if runtime.GOOS != "linux" && os.Getenv("CI") == "" {
		t.Skip("driving the window needs an X display")
	}
	root := strings.TrimSpace(Output(t, "go", "list", "-m", "-f", "{{.Dir}}"))
	noteSources(t, root)
	program := filepath.Join(t.TempDir(), "fxeditor")
	Output(t, "go", "build", "-C", root, "-ldflags=-w", "-o", program, "./cmd/fxeditor")
	return program
}

// noteSources looks at every source file. The test cache sees only what the test
// itself looks at, and would otherwise report a pass for a program that has changed.
func noteSources(t testing.TB, root string) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && (entry.Name() == "bin" || strings.HasPrefix(entry.Name(), ".")):
			return filepath.SkipDir
		}
		_, _ = os.Stat(path) // The test cache records the call.
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// Output runs a command that must succeed, and returns its standard output.
func Output(t testing.TB, name string, args ...string) string {
	t.Helper()
	return output(t, exec.Command(name, args...))
}

func output(t testing.TB, command *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	command.Stderr = &stderr
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &stderr)
	}
	return string(printed)
}
