package monkey

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

const effectEnding = ".fx.yaml"

// retryUntil closes whatever is open and does a job, until it has worked. An earlier action, such as an
// export, may open a dialog at any moment and take the keys.
func (r *run) retryUntil(what string, job func(), done func(driver.State) bool) driver.State {
	for range 5 {
		calm := 0
		r.editor.Until("Escape to close all that is open", func(s driver.State) bool {
			calm++
			if s.Popovers > 0 || s.Typing {
				r.editor.Press("Escape")
				calm = 0
			}
			return calm > 2
		})
		job()
		if r.soon(done) {
			break
		}
	}
	return r.editor.Until(what, done)
}

func (r *run) soon(expected func(driver.State) bool) bool {
	for end := time.Now().Add(15 * time.Second); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		if expected(r.editor.State()) {
			return true
		}
	}
	return false
}

// pick has the picker that keys open choose path, and waits until that is the effect's file.
func (r *run) pick(keys, path string) driver.State {
	return r.retryUntil(keys+" to lead to "+path, func() {
		r.editor.Press(keys)
		if r.soon(func(s driver.State) bool { return s.Shows("picker.name") && s.Typing }) {
			r.editor.Enter(path)
		}
	}, func(s driver.State) bool { return s.Title == filepath.Base(path) && !s.Dirty })
}

// saveAndClose saves the effect, checks its file, and closes every tab, so that each minute is measured alike.
func (r *run) saveAndClose(name string) (text string) {
	path := filepath.Join(r.results, name+effectEnding)
	text = r.pick("ctrl+shift+s", path).Text
	if saved, err := os.ReadFile(path); err != nil || string(saved) != text {
		r.t.Fatalf("%s (%v) holds\n%s\nbut the editor has\n%s", path, err, saved, text)
	}
	r.closeTabs()
	time.Sleep(time.Second) // Work on the old effect takes a moment to stop.
	return text
}

// reopenCopy goes on with a copy of the effect, so that its record stays as it is.
func (r *run) reopenCopy(name, text string) {
	path := filepath.Join(r.editor.Folder, name+effectEnding)
	r.check(os.WriteFile(path, []byte(text), 0o644))
	r.pick("ctrl+o", path)
}

// loadEffects checks every effect that the editor has written.
func (r *run) loadEffects() {
	r.check(filepath.WalkDir(filepath.Dir(r.editor.Folder), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasSuffix(path, effectEnding) {
			return nil // Temporary files come and go.
		}
		text, err := os.ReadFile(path)
		if err == nil {
			_, err = driver.Parse(filepath.Dir(path), path, text)
		}
		return err
	}))
}
