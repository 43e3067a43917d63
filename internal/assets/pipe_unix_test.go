//go:build unix

package assets

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestPipeIsRefusedWithoutWaiting(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(syscall.Mkfifo(filepath.Join(dir, "pipe.png"), 0o600), os.Symlink("pipe.png", filepath.Join(dir, "link.png"))); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[effect.Texture]string{"pipe.png": "not an ordinary file", "link.png": "not an ordinary file", "pipe.png/a.png": "cannot"} {
		if _, err := Disk(dir).Texture(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
