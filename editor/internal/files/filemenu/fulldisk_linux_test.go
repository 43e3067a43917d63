package filemenu

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/internal/assets/source"
)

func smallDisk(t *testing.T) string {
	disk := t.TempDir()
	if err := unix.Mount("tmpfs", disk, "tmpfs", 0, "size=256k"); err != nil {
		t.Skip("only root can mount a disk to fill:", err)
	}
	t.Cleanup(func() { check(t, unix.Unmount(disk, unix.MNT_DETACH)) })
	return disk
}

func TestAFullDiskLosesNothing(t *testing.T) {
	const plain = "version: 1\nemitters:\n  - name: sparks\n    rate: 10\n"
	disk := smallDisk(t)
	path, preset := write(t, filepath.Join(disk, "a.fx.yaml"), plain), write(t, filepath.Join(disk, "mine.fx.yaml"), plain)
	const choices = `{"version": 1, "choices": {"width": 30}}`
	remembered := write(t, filepath.Join(disk, "settings.json"), choices)
	copies := filepath.Join(disk, "recovery")
	filler := filepath.Join(disk, "filler")
	settings.Load(remembered)
	t.Cleanup(func() { settings.Load("") })
	r := recoveringRig(t, open(t, path), copies)
	r.setRate(36)
	check(t, r.FlushRecoveryCopies())
	if os.WriteFile(filler, make([]byte, 1<<20), 0o600) == nil {
		t.Fatal("the disk did not fill")
	}

	r.setRate(37)
	for _, save := range []func(){
		r.Save,
		func() {
			r.PresetLibrary(disk, func([]*source.Source) {}).save(preset, r.ws.Document().File(), r.ws.Effect())
		},
	} {
		save()
		if !strings.Contains(r.dialogText(), "no space left") {
			t.Errorf("the dialog says %q", r.dialogText())
		}
		r.answer("OK")
	}
	settings.Remember("width", 31)
	if settings.Flush() == nil || r.Close() == nil {
		t.Error("a full disk took the settings or the copy")
	}
	r.want(37, true)
	wantFile(t, path, plain)
	wantFile(t, preset, plain)
	wantFile(t, remembered, choices)
	if litter, _ := filepath.Glob(filepath.Join(disk, ".*")); len(litter) > 0 {
		t.Errorf("left %v", litter)
	}

	check(t, os.Remove(filler))
	next := restart(t, copies)
	next.answer("Recover")
	next.want(36, true)
}
