package editor

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWithNoHomeTheOwnFolderIsPrivateAndTheSameEachTime(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("HOME", "")
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("TMPDIR", temporary)
	folder := findConfigFolder()
	info, err := os.Stat(folder)
	if err != nil || info.Mode().Perm() != 0o700 || filepath.Dir(folder) != temporary || findConfigFolder() != folder {
		t.Fatalf("%s is %v, %v", folder, info, err)
	}
	if os.Remove(folder) != nil || os.Symlink(t.TempDir(), folder) != nil || findConfigFolder() == folder {
		t.Error("a link in its place is followed")
	}
}
