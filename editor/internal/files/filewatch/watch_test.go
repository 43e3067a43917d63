package filewatch

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAChangeIsReportedOnceWhenTheFileComesToRest(t *testing.T) {
	w := watcher{path: filepath.Join(t.TempDir(), "a")}
	write := func(text string) func() error {
		return func() error { return os.WriteFile(w.path, []byte(text), 0o600) }
	}
	wait := func() error { return nil }
	for i, step := range []struct {
		do   func() error
		want bool
	}{
		{wait, false}, {write("half"), false}, {write("half and half"), false}, {wait, true}, {wait, false},
		{func() error { return os.Remove(w.path) }, false}, {wait, true}, {wait, false},
	} {
		if err := step.do(); err != nil {
			t.Fatal(err)
		}
		if got := w.poll(); got != step.want {
			t.Errorf("poll %d reports %v", i, got)
		}
	}
}
