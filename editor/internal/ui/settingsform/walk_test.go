package settingsform

import (
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/panels/curveedit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/frameedit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/gradientedit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A walk follows the declarations through the inspector, and reaches each setting by controls alone.
type walk struct {
	*rig
	proved map[*decl.Setting]bool
}

func TestEverySettingIsChangedByItsControlUndoneAndSaved(t *testing.T) {
	w := walk{newRig(t, 2*tall, "frames: {columns: 2, rows: 2}"), map[*decl.Setting]bool{}}
	doc := w.w.Document()
	curveedit.NewPanel(w.w)
	other := doc.Effect().Emitters[1]
	other.Name = "c" // a second choice of sub-emitter
	group := effect.NewGroup("g")
	group.Duration = 1 // which its loop and hold need
	doc.Set("emitters", append(slices.Clone(doc.Effect().Emitters), other, group))
	w.openGroups()
	clear(w.form.unfolded)
	doc.AddExport(effect.NewExport())
	for _, root := range append(everyRoot, "emitters[3]") {
		if root == "exports[0]" {
			w.giveInputs()
		}
		w.showRoot(root)
		w.section(w.form.root)
	}

	var check func(path string, s *decl.Setting)
	check = func(path string, s *decl.Setting) {
		if s.Kind == decl.Value && !s.Linking && !w.proved[s] {
			t.Errorf("no control changed %s", path)
		}
		for _, field := range s.Fields {
			check(path+"."+field.Key, field)
		}
	}
	check("effect", decl.Of[effect.Effect]())
	t.Logf("%d settings", len(w.proved))
}

// giveInputs gives the effect a parameter, two triggers and a hold, without which an export offers no inputs.
func (w walk) giveInputs() {
	doc := w.w.Document()
	doc.Set("parameters", []effect.Parameter{{Name: "power", Type: effect.ParameterNumber, Max: 1}})
	doc.Set("emitters[2].bursts", []effect.Burst{{Cycles: 1, Trigger: "hit"}, {Cycles: 1, Trigger: "miss"}})
	doc.Set("hold", &effect.Hold{End: 0.5})
}

// section proves the settings of a section or item, as each of its types, and leaves it as it was.
func (w walk) section(path decl.Path) {
	w.fields(path)
	for _, at := range w.form.fieldsOf(path) {
		if !isType(at.setting) {
			continue
		}
		for _, choice := range at.setting.Choices {
			w.tentatively(func() {
				w.do(at.name + "; menu." + choiceInWords(choice))
				w.fields(path)
			})
		}
	}
}

func (w walk) fields(path decl.Path) {
	for _, at := range w.form.fieldsOf(path) {
		if at.path == "emitters" || at.path == "exports" || w.isProved(at.setting) {
			continue
		}
		w.unfoldTo(at.path)
		w.tentatively(func() {
			if layer, ok := layers.Holding(at.path); ok && at.path == layer.Path(0) {
				w.do(at.name + ".add")
			}
			switch {
			case at.setting.Kind == decl.Value:
				w.value(at)
			case at.setting.Kind == decl.List:
				w.do(at.name + ".start")
				w.chooseUntil(func() bool { return at.value().Len() > 0 })
				w.section(at.path.Index(0))
			case at.isOptional() && !at.isChanged():
				w.do(at.name)
				fallthrough
			default:
				w.section(at.path)
			}
		})
	}
}

// unfoldTo clicks "more" on the group that holds path, if the group has something folded away.
func (w walk) unfoldTo(path decl.Path) {
	for _, g := range w.form.groups() {
		if more := "group." + g.name + ".more"; g.holds(path) && w.has(more) && !w.form.unfolded[g.name] {
			w.do(more)
		}
	}
}

func (w walk) isProved(s *decl.Setting) bool {
	return w.proved[s] || s.Kind != decl.Value && !slices.ContainsFunc(s.Fields, func(f *decl.Setting) bool { return !w.isProved(f) })
}

// tentatively does something, and then undoes it.
func (w walk) tentatively(do func()) {
	before := w.w.Effect()
	do()
	for w.closePopovers(); w.w.Effect() != before && w.w.Document().CanUndo(); {
		w.w.Document().Undo()
	}
}

func (w walk) closePopovers() {
	for w.canvas.Overlays().Top() != nil {
		w.canvas.Overlays().Top().(*widgets.Popover).Close()
	}
}

// chooseUntil takes the first item of the open menu, if done is not yet so.
func (w walk) chooseUntil(done func() bool) {
	if menu, open := w.canvas.Overlays().Top().(*widgets.Popover); open && !done() {
		menu.OnKey(fyne.KeyDown)
		menu.OnKey(fyne.KeyReturn)
	}
}

func (w walk) value(at settingRef) {
	if at.setting == decl.Of[effect.Burst]().Field("trigger") { // It has no row until it is asked for.
		w.do(at.name[:len(at.name)-len("trigger")] + "count>Add a trigger")
	}
	doc, old := w.w.Document(), at.value()
	before := doc.Effect()
	changed := func() bool {
		return !decl.Equal(reflect.ValueOf(old.Interface()), reflect.ValueOf(at.value().Interface()))
	}
	for _, name := range w.controlsOf(at.path) {
		if !changed() {
			w.operate(name, changed)
			w.closePopovers()
		}
	}
	if !changed() {
		return
	}
	after := doc.Effect()
	doc.Undo()
	if !sameEffect(doc.Effect(), before) {
		w.t.Errorf("%s: one undo did not take it back", at.path)
	}
	doc.Redo()
	if !sameEffect(doc.Effect(), after) {
		w.t.Errorf("%s: redo did not bring it back", at.path)
	}
	if reopened := w.savedAndReopened(); !sameEffect(reopened, after) {
		w.t.Errorf("%s: reopened as\n%s", at.path, new(effect.File).Bytes(reopened))
	}
	w.proved[at.setting] = true
}

func (r *rig) savedAndReopened() *effect.Effect {
	r.t.Helper()
	file := filepath.Join(filepath.Dir(r.w.Document().Path()), "saved.fx.yaml")
	if err := r.w.Document().BeginSave(file).Write(); err != nil {
		r.t.Fatal(err)
	}
	opened, err := ondisk.Open(file)
	if err != nil {
		r.t.Fatal(err)
	}
	return opened.File.Effect
}

func (w walk) controlsOf(path decl.Path) (names []string) {
	for _, ln := range w.list.lines {
		if ln.cells != nil && path.Within(ln.path) {
			for _, c := range ln.cells() {
				if c.at.path == path {
					names = append(names, c.at.name)
				}
			}
		}
	}
	return names
}

// operate works a control as a user would, by its kind alone.
func (w walk) operate(name string, changed func() bool) {
	switch w.control(name).(type) {
	case *widgets.NumberField:
		for _, text := range []string{"0.375", "3", "0.0625"} {
			if !changed() {
				w.do(name + "=" + text)
			}
		}
	case *widgets.TextField:
		w.do(name + "=other")
	case *colorpick.Swatch, *gradientedit.Bar:
		w.do(name + "; color.hex=#2a6")
	case *curveplot.Thumbnail:
		w.do(name + "; curve.shapes; curve.shape.Bell")
	case *frameedit.Strip:
		w.do(name + "; frames.all")
	case *textureTile:
		w.do(name + "; textures.Star")
	default:
		w.do(name)
		w.chooseUntil(changed)
	}
}
