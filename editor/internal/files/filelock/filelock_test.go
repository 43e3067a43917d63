package filelock

import (
	"errors"
	"path/filepath"
	"testing"
)

func TestALockHasOneHolderAtATime(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.lock")
	for range 2 {
		first, err := Take(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Take(path); !errors.Is(err, ErrHeld) {
			t.Errorf("taking it again gives %v", err)
		}
		if err := first.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
