package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

func recoverAfterAKill(t *testing.T, program string) {
	const commented = "# Mine.\n" + oneEmitter
	path := write(t, t.TempDir(), "sparks.fx.yaml", commented)
	e := driver.Start(t, program, path)
	pause(e)
	setRate(e, "37", 37)
	time.Sleep(5 * time.Second) // the promise that is under test
	e.Crash()

	e.Click("answer.Recover")
	e.Until("the edit to be back", func(s driver.State) bool {
		return s.Title == "sparks.fx.yaml" && s.Dirty && s.Effect.Emitters[0].Rate.Min == 37
	})
	pause(e)
	e.Press("ctrl+s")
	before := e.Until("the save", func(s driver.State) bool { return !s.Dirty && !s.Busy })
	if text, err := os.ReadFile(path); err != nil || string(text) != strings.Replace(commented, "10", "37", 1) {
		t.Errorf("the file (%v) holds\n%s", err, text)
	}

	write(t, "", path, commented)
	after := e.Until("another program's change to load", func(s driver.State) bool { return s.Effect.Emitters[0].Rate.Min == 10 })
	if after.Time != before.Time || after.Playing || after.Dirty {
		t.Errorf("the playhead went from %v to %v; playing %v, dirty %v", before.Time, after.Time, after.Playing, after.Dirty)
	}
	giveUpReplacing(t, e, filepath.Dir(path))
}

// giveUpReplacing chooses a file that exists in Save As and then cancels.
func giveUpReplacing(t *testing.T, e *driver.Editor, folder string) {
	const kept = oneEmitter + "# Not to be replaced.\n"
	other := write(t, folder, "other.fx.yaml", kept)
	e.Press("ctrl+shift+s")
	e.Find("picker.name")
	e.Enter(other)
	e.Find("answer.Replace")
	e.Click("answer.Cancel")
	dismiss(e)
	if text, err := os.ReadFile(other); err != nil || string(text) != kept || e.State().Title != "sparks.fx.yaml" {
		t.Errorf("the chosen file (%v) holds\n%s", err, text)
	}
}
