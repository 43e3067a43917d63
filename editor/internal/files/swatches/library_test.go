package swatches

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

var orange, navy = color.NRGBA{R: 255, G: 136, A: 255}, color.NRGBA{R: 17, G: 34, B: 85, A: 255}

type rig struct {
	Library
	t       *testing.T
	path    string
	shown   []color.NRGBA
	failure string
}

func newRig(t *testing.T) *rig {
	folder := t.TempDir()
	now := func(work func()) { work() }
	r := &rig{t: t, path: filepath.Join(folder, fileName)}
	r.Library = Library{
		Project: func() project.Project { return project.Folder(folder) }, LockFile: filepath.Join(t.TempDir(), "new", "lock"),
		Background: now, Post: now, Fail: func(err error) { r.failure = err.Error() },
	}
	return r
}

func (r *rig) show(colors []color.NRGBA) { r.shown = colors }

func (r *rig) write(text string) {
	if err := os.WriteFile(r.path, []byte(text), 0o600); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) text() string {
	text, _ := os.ReadFile(r.path) // A missing file reads as "".
	return string(text)
}

func TestTheFileIsMadeOnlyByAddingASwatch(t *testing.T) {
	r := newRig(t)
	r.ReadSwatches(r.show)
	r.RemoveSwatch(orange, r.show)
	if entries, _ := os.ReadDir(filepath.Dir(r.path)); len(entries) > 0 || r.failure != "" {
		t.Fatalf("the folder has %v; %s", entries, r.failure)
	}
	r.AddSwatch(orange, r.show)
	r.AddSwatch(orange, r.show)
	if want := "GIMP Palette\nName: Swatches\n#\n255 136   0\tff8800\n"; r.text() != want {
		t.Errorf("the file is %q, want %q", r.text(), want)
	}
	r.RemoveSwatch(orange, r.show)
	if len(r.shown) > 0 || r.failure != "" {
		t.Errorf("without the last, there are %v; %s", r.shown, r.failure)
	}
}

func TestWhatOthersWroteMeanwhileIsKept(t *testing.T) {
	for name, c := range map[string]struct{ theirs, want string }{
		"names":        {"GIMP Palette\n# team\n\n17 34 85 Navy\n1 2 3 Ink\n", "GIMP Palette\n# team\n\n1 2 3 Ink\n255 136   0\tff8800\n"},
		"from Windows": {"\ufeffGIMP Palette\r\n17 34 85\r\n1 2 3", "GIMP Palette\r\n1 2 3\r\n255 136   0\tff8800\r\n"},
		"with alpha":   {"GIMP Palette\nChannels: RGBA\n17 34 85 255 Navy\n", "GIMP Palette\nChannels: RGBA\n255 136   0 255\tff8800\n"},
	} {
		r := newRig(t)
		r.ReadSwatches(r.show)
		r.write(c.theirs)
		r.AddSwatch(orange, r.show)
		r.RemoveSwatch(navy, r.show)
		if r.text() != c.want || !slices.Contains(r.shown, orange) {
			t.Errorf("%s: the file is %q, want %q; %s", name, r.text(), c.want, r.failure)
		}
	}
}

func TestAFileThatCannotTakeASwatchIsLeftAlone(t *testing.T) {
	full := header
	for i := range 256 {
		full += fmt.Sprintln(0, i, 0)
	}
	for text, want := range map[string]string{
		header + "<<<<<<< HEAD\n1 2 3\n": "line 2",
		"112255\n":                       "must start with",
		full:                             "more than 256",
	} {
		r := newRig(t)
		r.write(text)
		r.AddSwatch(orange, r.show)
		if r.text() != text || !strings.Contains(r.failure, want) {
			t.Errorf("%.30q: it says %q, want %q", text, r.failure, want)
		}
	}
}

func TestALinkOutOfTheProjectIsNotFollowed(t *testing.T) {
	r := newRig(t)
	outside := filepath.Join(t.TempDir(), "other.gpl")
	if err := os.Symlink(outside, r.path); err != nil {
		t.Skip(err)
	}
	r.AddSwatch(orange, r.show)
	if _, err := os.Stat(outside); err == nil || !strings.Contains(r.failure, "out of the project") {
		t.Errorf("it says %q, and the other file gives %v", r.failure, err)
	}
}

func TestRecentColoursAreTheLatestTenOnceEach(t *testing.T) {
	settings.Load(filepath.Join(t.TempDir(), "settings.json"))
	t.Cleanup(func() { settings.Load("") })
	var l Library
	for i := range 12 {
		l.NoteRecent(color.NRGBA{R: uint8(i), A: 255}, color.NRGBA{})
	}
	l.NoteRecent(color.NRGBA{R: 5, A: 255}, color.NRGBA{R: 11, A: 255})
	var reds []uint8
	for _, c := range l.Recent() {
		reds = append(reds, c.R)
	}
	if want := []uint8{5, 10, 9, 8, 7, 6, 4, 3, 2}; !slices.Equal(reds, want) {
		t.Errorf("got %v, want %v", reds, want)
	}
}
