package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func oldFile(t *testing.T, mode os.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.txt")
	if err := os.WriteFile(path, []byte("old"), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

func requireAlone(t *testing.T, path, want string) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); string(got) != want || len(entries) != 1 {
		t.Errorf("the file holds %q and the folder %v; want %q alone", got, entries, want)
	}
}

func TestFailureHalfwayLeavesTheOldFileAlone(t *testing.T) {
	path, full := oldFile(t, 0o600), errors.New("the disk is full")
	err := Stream(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, full)
	})
	if !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	requireAlone(t, path, "old")
}

func TestLinkAndPermissionsStay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege, and there are no modes")
	}
	path, link := oldFile(t, 0o600), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.Symlink(path, link), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	requireAlone(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the mode changed: %v, %v", info, err)
	}
}

func TestRefusalNamesTheFileAndTheCause(t *testing.T) {
	readOnly := oldFile(t, 0o400)
	for path, cause := range map[string]string{readOnly: "read-only", t.TempDir(): "a folder", filepath.Join(t.TempDir(), "no", "a.txt"): ""} {
		err := Write(path, []byte("new"))
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%s: got %v, want %q", path, err, cause)
		}
	}
	requireAlone(t, readOnly, "old")
}
