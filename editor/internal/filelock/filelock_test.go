package filelock

import (
	"errors"
	"os"
	"os/exec"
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

func TestTheOtherSystemsLocksCompile(t *testing.T) {
	for _, system := range []string{"windows", "darwin"} {
		build := exec.Command("go", "build", ".")
		build.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")
		if said, err := build.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", system, err, said)
		}
	}
}
