package filestamp

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"
)

func TestContentTellsStatesApartWhereThereAreNoTimes(t *testing.T) {
	files := fstest.MapFS{"folder/a": {Data: []byte("one")}}
	before := In(files, "folder/a")
	if !before.Exists() || !before.Equal(In(files, "folder/a")) || In(files, "folder").Exists() {
		t.Errorf("an untouched file gives %v, and its folder %v", before, In(files, "folder"))
	}
	files["folder/a"].Data = []byte("two")
	if before.Equal(In(files, "folder/a")) {
		t.Error("new content of the same size was not noticed")
	}
}

func TestAFileRenamedOverAnotherIsAChange(t *testing.T) {
	old, replacement := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b")
	for _, path := range []string{old, replacement} {
		if err := errors.Join(os.WriteFile(path, []byte("same"), 0o600), os.Chtimes(path, time.Time{}, time.Unix(1e9, 0))); err != nil {
			t.Fatal(err)
		}
	}
	before := OnDisk(old)
	if !before.Equal(OnDisk(old)) {
		t.Error("an untouched file differs from itself")
	}
	if err := os.Rename(replacement, old); err != nil {
		t.Fatal(err)
	}
	if before.Equal(OnDisk(old)) || OnDisk(replacement).Exists() {
		t.Error("the rename was not noticed")
	}
}
