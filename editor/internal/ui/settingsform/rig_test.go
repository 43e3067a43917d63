package settingsform

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A rig is a form in a window, worked by the names of its controls.
type rig struct {
	*Selection
	t      testing.TB
	canvas fyne.Canvas
	help   string
	// picked is the file that the user will choose.
	picked string
}

// tall is a height at which every line is in view. A rig so tall unfolds every group, and opens all but Emitter.
const tall = 4000

// newRig opens an effect whose first emitter, "a", has these further settings, in YAML's flow style.
func newRig(t testing.TB, height float32, emitter string) *rig {
	t.Helper()
	app := test.NewTempApp(t)
	app.Settings().SetTheme(style.Theme())
	file := filepath.Join(t.TempDir(), "test.fx.yaml")
	if err := os.WriteFile(file, []byte("version: 1\nemitters:\n- {name: a, "+emitter+"}\n- {name: b}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	opened, err := ondisk.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t}
	r.Selection = NewSelection(workspace.New(document.Open(opened)), "inspector", func(_ string, _ []string, picked func(string)) {
		picked(filepath.Join(filepath.Dir(file), r.picked))
	})
	r.form.runAsync = func(work func() func()) { work()() }
	if height >= tall {
		r.openGroups()
		r.form.closed["Emitter"] = true
		r.update()
	}
	widgets.OnHelp(func(text string) { r.help = text })
	window := app.NewWindow("")
	window.SetPadded(false)
	window.SetContent(r.Content)
	window.Resize(fyne.NewSize(340, height-style.BarHeight))
	t.Cleanup(window.Close)
	r.canvas = window.Canvas()
	return r
}

func (r *rig) openGroups() {
	for _, s := range slices.Concat(decl.Of[effect.Effect]().Fields, decl.Of[effect.Emitter]().Fields) {
		r.form.closed[s.Group], r.form.unfolded[s.Group] = false, true
	}
	for _, layer := range layers.All {
		r.form.unfolded[layer.Setting().Label] = true
	}
}

// everyRoot has one of each thing with settings. An export's controls are those that an Item shows.
var everyRoot = []decl.Path{"", "emitters[0]", "exports[0]"}

func (r *rig) showRoot(root decl.Path) {
	r.w.Reveal(root)
	r.form.root = root
	r.form.closed[""] = false
	r.form.unfolded[""] = true
	r.list.forget()
	r.update()
}

func (r *rig) emitter() effect.Emitter { return r.w.Effect().Emitters[0] }

func (r *rig) has(name string) bool { return r.list.built[name] != nil }

func (r *rig) control(name string) fyne.CanvasObject {
	r.t.Helper()
	switch owner, _, _ := strings.Cut(name, "."); {
	case r.has(name):
	case slices.Contains([]string{"menu", "textures", "color", "curve", "frames", "gradient"}, owner) && widgets.Named(name) != nil:
		return widgets.Named(name)
	default:
		r.t.Fatalf("no control %q among %v", name, slices.Sorted(maps.Keys(r.list.built)))
	}
	return r.list.built[name]
}

func (r *rig) label(name string) labelState { return r.control(name + ".label").(*rowLabel).state }

// do works the controls by a script of steps with "; " between them: "NAME" clicks, "NAME=TEXT"
// types, and "NAME>ITEM" chooses from the right-click menu.
func (r *rig) do(script string) {
	r.t.Helper()
	for step := range strings.SplitSeq(script, "; ") {
		if name, item, ok := strings.Cut(step, ">"); ok {
			r.control(name).(fyne.SecondaryTappable).TappedSecondary(&fyne.PointEvent{})
			step = "menu." + item
		}
		name, text, types := strings.Cut(step, "=")
		r.control(name).(fyne.Tappable).Tapped(&fyne.PointEvent{})
		if types {
			r.typeText(text, fyne.KeyReturn)
		}
	}
}

func (r *rig) typeText(text string, last fyne.KeyName) {
	for _, letter := range text {
		r.canvas.Focused().TypedRune(letter)
	}
	r.canvas.Focused().TypedKey(&fyne.KeyEvent{Name: last})
}

func (r *rig) inView(name string) bool {
	control := r.control(name)
	top := control.Position().Y - r.list.scroll.Offset.Y
	return top >= 0 && top+control.Size().Height <= r.list.scroll.Size().Height
}

func dragBy(control fyne.CanvasObject, pixels float32) {
	control.(fyne.Draggable).Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DX: pixels}})
}
