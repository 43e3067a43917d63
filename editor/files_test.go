package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

const oneEmitter = "version: 1\nemitters:\n  - name: sparks\n    rate: 10\n"

func write(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(e *driver.Editor, name string) {
	e.Press("ctrl+o")
	e.Enter(name)
}

func openBadFiles(t *testing.T, program string) {
	e := start(t, program)
	setRate(e, "77", 77)
	before := e.State()
	for _, c := range []struct{ name, text, want string }{
		{"empty.fx.yaml", "", "empty.fx.yaml:1:1: the file is empty"},
		{"flame.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "PNG"},
		{"misspelt.fx.yaml", oneEmitter + "    lifetme: 2\n", `"lifetime"`},
		{"negative.fx.yaml", oneEmitter + "    lifetime: -1\n", "negative.fx.yaml:5:15: emitters[0].lifetime: must be"},
	} {
		write(t, e.Folder, c.name, c.text)
		open(e, c.name)
		s := e.Until("a dialog about "+c.name, func(s driver.State) bool { return s.Shows("answer.OK") })
		if !strings.Contains(s.Message, c.want) || s.Text != before.Text || s.Title != before.Title || !s.Dirty {
			t.Errorf("%s: the message is %q, want %q in it; the document is %s, dirty %v", c.name, s.Message, c.want, s.Title, s.Dirty)
		}
		dismiss(e)
	}
	e.Press("ctrl+z")
	e.Until("the history to have been kept", func(s driver.State) bool { return !s.Dirty })

	// This one opens, so that its path can be mended.
	write(t, e.Folder, "bare.fx.yaml", oneEmitter+"    texture: lost.png\n")
	open(e, "bare.fx.yaml")
	e.Until("a warning about the texture", func(s driver.State) bool {
		return s.Title == "bare.fx.yaml" && strings.Contains(s.Warnings, `cannot find "lost.png"`) && s.Particles > 0
	})
}

func startOnABadFile(t *testing.T, program string) {
	e := driver.Start(t, program, write(t, t.TempDir(), "empty.fx.yaml", ""))
	e.Until("a message over a playing preset", func(s driver.State) bool {
		return s.Shows("answer.OK") && strings.Contains(s.Message, "the file is empty") && s.Particles > 0
	})
}

func leaveUnsavedWork(t *testing.T, program string) {
	path := write(t, t.TempDir(), "sparks.fx.yaml", oneEmitter)
	wantRateOnDisk := func(rate string) {
		t.Helper()
		if text, err := os.ReadFile(path); err != nil || string(text) != strings.Replace(oneEmitter, "10", rate, 1) {
			t.Errorf("want rate %s, but the file (%v) holds\n%s", rate, err, text)
		}
	}
	e := driver.Start(t, program, path)
	setRate(e, "20", 20)

	for _, keys := range []string{"ctrl+w", "ctrl+q", "alt+F4"} {
		e.Press(keys)
		e.Click("answer.Cancel")
		e.Until("the work to stay after "+keys, func(s driver.State) bool { return s.Popovers == 0 && !s.Busy && s.Dirty })
	}
	wantRateOnDisk("10")

	e.Press("ctrl+w")
	e.Click("answer.Save")
	e.Until("the tab to close", func(s driver.State) bool { return s.Title == "untitled" && !s.Busy })
	open(e, path)
	e.Until("the file to open as it was just saved", func(s driver.State) bool { return !s.Dirty && !s.Busy && s.Effect.Emitters[0].Rate.Min == 20 })
	wantRateOnDisk("20")

	setRate(e, "30", 30)
	e.Press("ctrl+w")
	e.Click("answer.Don't save")
	e.Until("a new effect", func(s driver.State) bool { return s.Title == "untitled" && !s.Dirty })
	wantRateOnDisk("20")

	e.Press("ctrl+q")
	e.AwaitExit()
}
