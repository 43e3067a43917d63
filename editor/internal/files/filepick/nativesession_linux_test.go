package filepick

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick/native"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// rig is a window whose UI thread is the test, on a desktop with no picker until one is installed.
type rig struct {
	t                *testing.T
	canvas           fyne.Canvas
	folder, programs string
	posted           chan func()
	picked           []string
}

func newRig(t *testing.T) *rig {
	test.NewTempApp(t).Settings().SetTheme(style.Theme())
	c := test.NewCanvas()
	c.Resize(fyne.NewSize(1200, 800))
	r := &rig{t: t, canvas: c, folder: sampleFolder(t), programs: t.TempDir(), posted: make(chan func(), 8)}
	t.Setenv("PATH", r.programs)
	t.Setenv("FOLDER", r.folder)
	t.Setenv("FXEDITOR_PICKER", "")
	t.Setenv("XDG_CURRENT_DESKTOP", "")
	post = func(f func()) { r.posted <- f }
	t.Cleanup(func() { post, nativeInUse = fyne.Do, false })
	return r
}

func (r *rig) install(name, script string) {
	if err := os.WriteFile(filepath.Join(r.programs, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) request(saving bool) Request {
	return Request{Title: "Which?", Verb: "Go", Folder: r.folder, Endings: []string{".fx.yaml"}, Saving: saving}
}

func (r *rig) record(path string) {
	r.picked = append(r.picked, strings.TrimPrefix(path, r.folder+"/"))
}

func (r *rig) show(saving bool) { Show(r.canvas, r.request(saving), r.record) }

func (r *rig) next() { (<-r.posted)() }

// shows reports whether the dialog on top has a text.
func (r *rig) shows(text string) bool {
	top := r.canvas.Overlays().Top()
	return top != nil && slices.ContainsFunc(test.LaidOutObjects(top), func(object fyne.CanvasObject) bool {
		label, ok := object.(*canvas.Text)
		return ok && label.Text == text
	})
}

func (r *rig) answer(label string) {
	r.t.Helper()
	if !r.shows(label) {
		r.t.Fatalf("no dialog offers %q", label)
	}
	widgets.Named("answer." + label).(*widgets.Button).OnTapped()
}

// pickInOurs waits for our own picker's listing, and picks fire.fx.yaml in it.
func (r *rig) pickInOurs(fallbackReason string) {
	r.t.Helper()
	for !r.shows("fire.fx.yaml") {
		if !r.shows("Go") {
			r.t.Fatal("our own picker is not open")
		}
		r.next()
	}
	if fallbackReason != "" && !r.shows(fallbackReason) {
		r.t.Errorf("it does not say %q", fallbackReason)
	}
	test.Type(r.canvas.Focused(), "fire.fx.yaml")
	r.canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	for len(r.picked) == 0 {
		r.next()
	}
}

// want also sees that the window is free again, and that no file was touched.
func (r *rig) want(picked ...string) {
	r.t.Helper()
	if cards := len(r.canvas.Overlays().List()); !slices.Equal(r.picked, picked) || cards > 0 || nativeInUse {
		r.t.Errorf("picked %q, want %q; %d cards are left, and the desktop's picker is in use: %v", r.picked, picked, cards, nativeInUse)
	}
	files, _ := os.ReadDir(r.folder)
	if text, err := os.ReadFile(filepath.Join(r.folder, "fire.fx.yaml")); string(text) != "kept" || len(files) != 5 {
		r.t.Errorf("the folder holds %v, and fire.fx.yaml %q (%v)", files, text, err)
	}
}

const (
	choosesFire = `echo "$FOLDER/fire.fx.yaml"`
	staysOpen   = "exec /bin/sleep 600"
)

func TestTheDesktopPicksAPathAndTouchesNoFile(t *testing.T) {
	for name, c := range map[string]struct {
		script string
		saving bool
		answer string
		want   []string
	}{
		"a file to open":               {"echo a warning >&2; " + choosesFire, false, "", []string{"fire.fx.yaml"}},
		"a new name gains its ending":  {`echo "$FOLDER/é 1+1|2%"`, true, "", []string{"é 1+1|2%.fx.yaml"}},
		"the desktop asked to replace": {`case "$*" in *--save\ --confirm-overwrite*) ` + choosesFire + ";; esac", true, "", []string{"fire.fx.yaml"}},
		"our ending, replaced":         {`echo "$FOLDER/fire"`, true, "Replace", []string{"fire.fx.yaml"}},
		"our ending, kept":             {`echo "$FOLDER/fire"`, true, "Cancel", nil},
		"cancelled":                    {`exit "${ZENITY_CANCEL:-1}"`, true, "", nil},
		"closed":                       {`exit "${ZENITY_ESC:-1}"`, true, "", nil},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.install("zenity", c.script)
			r.show(c.saving)
			r.next()
			if c.answer != "" {
				r.answer(c.answer)
			}
			r.want(c.want...)
		})
	}
}

func TestTypingOverTheSuggestedNameKeepsItsEnding(t *testing.T) {
	folder := sampleFolder(t)
	for _, c := range []struct{ name, ending, want string }{
		{"fire.fx.yaml", ".fx.yaml", "fire"},
		{"textures.fx.yaml", ".fx.yaml", "textures.fx.yaml"},
		{"fire.gif", ".gif", "fire.gif"},
	} {
		v := nativeSession{Request: Request{Folder: folder, Name: c.name, Endings: []string{c.ending}, Saving: true}}
		if got := v.suggestion(); got != c.want {
			t.Errorf("%s is suggested as %s, want %s", c.name, got, c.want)
		}
	}
}

func TestOurPickerStandsInForOneThatFails(t *testing.T) {
	for script, fallbackReason := range map[string]string{
		"echo cannot open display >&2; exit 1": "zenity failed: exit status 1",
		choosesFire + "; kill -9 $$":           "zenity failed: signal: killed",
		"exit 0":                               "zenity gave no path on this computer",
		`echo "$FOLDER/textures"`:              "textures is a folder",
	} {
		t.Run(fallbackReason, func(t *testing.T) {
			r := newRig(t)
			r.install("zenity", script)
			r.show(false)
			r.next()
			r.pickInOurs(fallbackReason)
			r.want("fire.fx.yaml")
		})
	}
}

func TestOurPickerIsUsedWhenThereIsNoOtherOrItIsAskedFor(t *testing.T) {
	for name, open := range map[string]func(*rig){
		"none installed": func(r *rig) { r.show(false) },
		"by the environment": func(r *rig) {
			r.install("zenity", staysOpen)
			r.t.Setenv("FXEDITOR_PICKER", "own")
			r.show(false)
		},
		"in the dialog": func(r *rig) {
			r.install("zenity", staysOpen)
			r.show(false)
			r.answer("Pick here instead")
			r.next() // One is the listing, and the other the end of zenity.
			r.next()
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			open(r)
			r.pickInOurs("")
			r.want("fire.fx.yaml")
		})
	}
}

func TestKDEPrefersItsOwnPicker(t *testing.T) {
	for desktop, want := range map[string][]string{"KDE": nil, "GNOME": {"fire.fx.yaml"}} {
		t.Run(desktop, func(t *testing.T) {
			r := newRig(t)
			t.Setenv("XDG_CURRENT_DESKTOP", desktop)
			r.install("zenity", choosesFire)
			r.install("kdialog", "exit 1") // cancelled
			r.show(false)
			r.next()
			r.want(want...)
		})
	}
}

func TestOnePickerIsOpenAtATimeAndCancelClosesIt(t *testing.T) {
	r := newRig(t)
	r.install("zenity", staysOpen)
	r.show(false)
	r.show(true)
	r.answer("Cancel")
	r.next() // comes only once zenity has ended
	r.want()

	r.install("zenity", choosesFire)
	r.show(false)
	r.next()
	r.want("fire.fx.yaml")
}

func TestAQuestionThatCameMeanwhileIsAnsweredFirst(t *testing.T) {
	r := newRig(t)
	r.install("zenity", choosesFire)
	r.show(false)
	dialog.Ask(r.canvas, "Reload?", "", dialog.Answer{Label: "Reload", Action: func() { r.record("answered") }}).OnClosed = func() { r.record("closed") }
	r.next()
	r.answer("Reload")
	r.next()
	r.want("closed", "answered", "fire.fx.yaml")
}

func TestAPickerThatCannotBeClosedHoldsTheWindowUntilItEnds(t *testing.T) {
	r := newRig(t)
	desktop := native.Picker{Pick: func(context.Context, native.Request) (string, error) { return r.folder + "/fire.fx.yaml", nil }}
	(&nativeSession{Request: r.request(false), canvas: r.canvas, picked: r.record, desktop: desktop}).begin()
	r.canvas.Overlays().Top().(*widgets.Popover).Close() // as Escape does
	if r.canvas.Overlays().Top() == nil {
		t.Error("the effect can be edited behind the picker")
	}
	r.next()
	r.want("fire.fx.yaml")
}
