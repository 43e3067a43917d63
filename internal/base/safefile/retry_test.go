package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestWriteWaitsForAnotherProgramAndLeavesNoTemporaryFile(t *testing.T) {
	busy := errors.New("the file is in use")
	for _, c := range []struct {
		name string
		// fault is what a rename gives until renameAt. A removal is busy until removeAt.
		fault              error
		renameAt, removeAt time.Duration
		want               string
		longest            time.Duration
	}{
		{"a scanner lets go", busy, 300 * time.Millisecond, 0, "new", time.Second},
		{"a game never lets go", busy, time.Hour, 0, "old", 3 * time.Second},
		{"a scanner holds the temporary file", busy, time.Hour, 3 * time.Second, "old", 5 * time.Second},
		{"another failure", errors.New("the disk is gone"), time.Hour, 0, "old", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "a")
			if err := Write(path, []byte("old")); err != nil {
				t.Fatal(err)
			}
			var waited time.Duration
			defer func(before retrier) { disk = before }(disk)
			disk = retrier{
				isBusy: func(err error) bool { return errors.Is(err, busy) },
				sleep:  func(pause time.Duration) { waited += pause },
				rename: func(from, to string) error {
					if waited < c.renameAt {
						return c.fault
					}
					return os.Rename(from, to)
				},
				remove: func(path string) error {
					if waited < c.removeAt {
						return busy
					}
					return os.Remove(path)
				},
			}
			err := Write(path, []byte("new"))
			got, _ := os.ReadFile(path)
			left, _ := os.ReadDir(filepath.Dir(path))
			if string(got) != c.want || (err == nil) != (c.want == "new") || len(left) != 1 || waited > c.longest {
				t.Errorf("after %v the file holds %q, the folder %v, and the error is %v", waited, got, left, err)
			}
		})
	}
}
