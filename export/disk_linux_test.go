package export

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// smallDisk mounts a file system of its own, or skips the test.
func smallDisk(t *testing.T) string {
	t.Helper()
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=256k"); err != nil {
		t.Skip("only root may mount a small disk:", err)
	}
	t.Cleanup(func() {
		if err := syscall.Unmount(disk, 0); err != nil {
			t.Error(err)
		}
	})
	return disk
}

func TestAFullOrReadOnlyDiskKeepsTheOldExportAndNothingElse(t *testing.T) {
	for format, ending := range endings {
		t.Run(string(format), func(t *testing.T) {
			if format == "mp4" || format == "webm" {
				skipWithoutFFmpeg(t)
			}
			disk := smallDisk(t)
			_, from := amongUserFiles(t, "format: "+string(format))
			write := func(name string, settings Settings) error {
				_, err := from.Write(t.Context(), settings, Options{Path: filepath.Join(disk, name+ending)})
				return err
			}
			settings := from.Saved()[0]
			if err := write("old", settings); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(filepath.Join(disk, "filler"), make([]byte, 256<<10), 0o666); !errors.Is(err, syscall.ENOSPC) {
				t.Fatal("the disk did not fill:", err)
			}
			settings.Size.X++
			before := treeOf(t, disk)
			for _, want := range []string{"no space left", "read-only"} {
				for _, name := range []string{"old", "new/er"} {
					if err := write(name, settings); err == nil || !strings.Contains(strings.ToLower(err.Error()), want) || !maps.Equal(treeOf(t, disk), before) {
						t.Errorf("%s: got %v, want %q and no change", name, err, want)
					}
				}
				if err := syscall.Mount("", disk, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}
