package output

import (
	"errors"
	"io"
	"maps"
	"os"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func requireFolder(t *testing.T, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	got := map[string]string{}
	for _, entry := range entries {
		content, _ := os.ReadFile(entry.Name()) // A folder has none.
		got[entry.Name()] = string(content)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

// staged replaces one file, removes another and adds a third.
func staged(t *testing.T) *Transaction {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, errors.Join(os.WriteFile("kept", []byte("old"), 0o666), os.WriteFile("stale", []byte("old"), 0o666)))
	out := new(Transaction)
	must(t, errors.Join(out.Write("kept", text("new")), out.Write("added", text("new"))))
	if err := errors.Join(out.Remove("stale"), out.Remove("kept")); err != nil {
		t.Fatal(err)
	}
	return out
}

func TestCommitMakesEveryChange(t *testing.T) {
	files, err := staged(t).Commit()
	if err != nil || strings.Join(files, " ") != "added kept" {
		t.Errorf("got %q, %v", files, err)
	}
	requireFolder(t, map[string]string{"kept": "new", "added": "new"})
}

func TestAFullDiskLeavesAllAsItWas(t *testing.T) {
	out := staged(t)
	err := out.Write("deep/er/last", func(w io.Writer) error {
		must(t, text(strings.Repeat("x", 1<<17))(w))
		return &os.PathError{Op: "write", Path: "aside.tmp", Err: syscall.ENOSPC}
	})
	if !errors.Is(err, syscall.ENOSPC) || err.Error() != "cannot write deep/er/last: "+syscall.ENOSPC.Error() {
		t.Errorf("got %v", err)
	}
	out.Discard()
	requireFolder(t, map[string]string{"kept": "old", "stale": "old"})
}

func TestACommitThatFailsHalfWayIsUndone(t *testing.T) {
	out := staged(t)
	must(t, errors.Join(out.Write("last", text("new")), os.Mkdir("last", 0o777)))
	if _, err := out.Commit(); err == nil {
		t.Error("a file replaced a folder")
	}
	requireFolder(t, map[string]string{"kept": "old", "stale": "old", "last": ""})
}
