package settingsform

import (
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver/desktop"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestEveryDeclaredTypeHasAControl(t *testing.T) {
	var check func(path string, s *decl.Setting)
	check = func(path string, s *decl.Setting) {
		// A link has a form of its own.
		if s.Kind == decl.Value && !s.Linking && controlOf(s) == nil {
			t.Errorf("%s is a %v, which has no control", path, s.Type)
		}
		for _, field := range s.Fields {
			check(path+"."+field.Key, field)
		}
	}
	check("effect", decl.Of[effect.Effect]())
}

// furnished gives an item of s with every optional section, and every list holding an item of each type.
func furnished(s *decl.Setting, typeIndex int) reflect.Value {
	item := reflect.New(s.DefaultItem().Type()).Elem()
	item.Set(s.DefaultItem())
	for _, field := range s.Fields {
		switch value := field.In(item); {
		case isType(field):
			value.SetString(field.Choices[typeIndex%len(field.Choices)])
		case field.Key == "gradientMap":
			value.Set(reflect.ValueOf(layers.Gradients[0].Gradient))
		case field.Key == "trigger":
			value.SetString("hit")
		case field.Kind == decl.List:
			value.Set(reflect.Append(value, furnished(field, typeIndex)))
		case field.Kind == decl.Section && value.Kind() == reflect.Pointer:
			value.Set(furnished(field, typeIndex).Addr())
		case field.Kind == decl.Section:
			value.Set(furnished(field, typeIndex))
		}
	}
	return item
}

func TestEverySettingHasAControlThatExplainsItself(t *testing.T) {
	const mostTypes = 16
	r := newRig(t, 5*tall, "")
	r.openGroups()
	explained := map[decl.Path]bool{}
	for typeIndex := range mostTypes {
		// It is opened, as no edit may make an invalid effect.
		fx := furnished(decl.Of[effect.Effect](), typeIndex).Addr().Interface().(*effect.Effect)
		r.w.Open(document.Open(&source.Source{Kind: source.Preset, File: &effect.File{Effect: fx}, Assets: r.w.Assets()}))
		for _, root := range everyRoot {
			r.showRoot(root)
			for _, ln := range r.list.lines {
				if ln.cells == nil {
					continue
				}
				for _, c := range ln.cells() {
					if control, ok := r.control(c.at.name).(desktop.Hoverable); ok {
						control.MouseIn(&desktop.MouseEvent{})
						explained[c.at.path] = explained[c.at.path] || strings.Contains(r.help, c.at.setting.Help)
						control.MouseOut()
					}
				}
			}
		}
	}
	decl.Walk(r.w.Effect(), func(path decl.Path, s *decl.Setting, _ reflect.Value) {
		if s.Kind == decl.Value && !s.Linking && !explained[path] {
			t.Errorf("%s has no control that shows its help", path)
		}
	})
}

func TestControlsEditTheirSettings(t *testing.T) {
	const sheet = "texture: 'builtin:flame', frames: {columns: 4, rows: 4}, frameSequence: [0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]"
	for name, c := range map[string]struct{ from, script, want string }{
		"tick":               {"", "group.Emitter; enabled", "enabled: false"},
		"choice":             {"", "overflow; menu.Drop", "overflow: drop"},
		"whole":              {"", "capacity=12.4", "capacity: 12"},
		"seed":               {"", "group.Emitter; seed=5", "seed: 5"},
		"seed left out":      {"seed: 5", "group.Emitter; seed>Reset", ""},
		"sum":                {"", "rate=2*0,3", "rate: 0.6"},
		"to range":           {"speed: 2", "speed>Random range; speed.max=3", "speed: [2, 3]"},
		"to constant":        {"speed: [2, 3]", "speed.max>Constant", "speed: 2"},
		"infinite":           {"", "lifetime>Infinite", "lifetime: infinite"},
		"no infinite range":  {"lifetime: [1, 2]", "lifetime.max=inf", "lifetime: [1, 2]"},
		"never zero":         {"", "lifetime=0", "lifetime: 0.001"},
		"beyond the slider":  {"", "opacity=3", "opacity: 3"},
		"axis":               {"gravity: {x: 1}", "gravity.y=-9.8", "gravity: {x: 1, y: -9.8}"},
		"axis range":         {"", "velocity.label>Random range; velocity.z.max=2", "velocity: {z: [0, 2]}"},
		"axis reset":         {"gravity: {x: 1, y: 2}", "gravity.y>Reset", "gravity: {x: 1}"},
		"whole reset":        {"gravity: {x: 1, y: 2}", "gravity.label>Reset", ""},
		"scale":              {"", "shape.type; menu.Box; shape.size.z=4", "shape: {type: box, size: {z: 4}}"},
		"size per axis":      {"size: 2", "size>Per axis; size.y=3", "size: {x: 2, y: 3}"},
		"square again":       {"size: {x: 2, y: 3}", "size.y>Per axis", "size: 2"},
		"one colour":         {"tint: ['#f00', '#00f']", "tint.to>Constant", "tint: '#f00'"},
		"curve per axis":     {"sizeOverLife: [1, 0]", "sizeOverLife.label>Per axis", "sizeOverLife: {x: [1, 0], y: [1, 0]}"},
		"gradient reset":     {"colorOverLife: ['#f00', '#00f']", "colorOverLife.label>Reset", ""},
		"add bursts":         {"", "bursts.start; bursts.add; bursts[1].count=9", "bursts: [{count: 30}, {count: 9}]"},
		"remove burst":       {"bursts: [{time: 1}, {time: 2}, {time: 3}]", "bursts[1].remove", "bursts: [{time: 1}, {time: 3}]"},
		"trigger":            {"bursts: [{}]", "bursts[0].count>Add a trigger; bursts[0].trigger=hit", "bursts: [{trigger: hit}]"},
		"end size":           {"", "endSize.on; endSize=2", "endSize: 2"},
		"no end tint":        {"endTint: '#f00'", "endTint.on", ""},
		"palette":            {"palette: ['#f00', '#00f']", "palette.0.remove", "palette: ['#00f']"},
		"sub-emitter":        {"", "subEmitters.start; menu.b", "subEmitters: [{emitter: b, count: 8}]"},
		"other sequence":     {"frameSequence: [0, 1]", "otherSequences.start", "frameSequence: [0, 1], otherSequences: [{frames: [1, 0]}]"},
		"sheet":              {"", "texture; textures.Flame", sheet},
		"sheet to still":     {sheet, "texture; textures.Star", "texture: 'builtin:star'"},
		"file keeps own cut": {"frames: {columns: 3}", "texture; textures.file", "texture: art/puff.png, frames: {columns: 3}"},
		"grid":               {"", "frames; menu.Grid; frames.rows=5", "frames: {columns: 2, rows: 5}"},
		"regions": {
			"frames: [{width: 4, height: 4}]", "frames.add; frames.1.height=0; frames.0.remove", "frames: [{x: 4, width: 4, height: 1}]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			want, before := newRig(t, 100, c.want).w.Effect(), newRig(t, 100, c.from).w.Effect()
			r := newRig(t, tall, c.from)
			r.picked = "art/puff.png"
			r.do(c.script)
			if !decl.Equal(reflect.ValueOf(r.w.Effect()), reflect.ValueOf(want)) {
				t.Errorf("got %+v\nwant %s", r.emitter(), c.want)
			}
			for r.w.Document().CanUndo() {
				r.w.Document().Undo()
			}
			if !decl.Equal(reflect.ValueOf(r.w.Effect()), reflect.ValueOf(before)) {
				t.Errorf("undo gave %+v\nwant %s", r.emitter(), c.from)
			}
		})
	}
}

func TestArrowKeysGoOnFromTheSettingsChoice(t *testing.T) {
	r := newRig(t, tall, "shape: {type: circle}")
	r.do("shape.type")
	menu := r.canvas.Overlays().Top().(*widgets.Popover)
	menu.OnKey(fyne.KeyDown)
	menu.OnKey(fyne.KeyReturn)
	if got := r.emitter().Shape.Type; got != "ring" {
		t.Errorf("the shape after circle is %q, want ring", got)
	}
}

func TestWholeEffectHasItsOwnSettings(t *testing.T) {
	r := newRig(t, tall, "")
	r.w.Select(workspace.WholeEffect)
	r.do("name=Fire; dimensions; menu.2; fixedTimeStep.seconds=1/90; camera; camera.height=4")
	fx := r.w.Effect()
	if fx.Name != "Fire" || fx.Dimensions != 2 || fx.FixedTimeStep.String() != "1/90" || fx.Camera.Height != 4 || fx.Camera.Position.Z.Min != 10 {
		t.Errorf("got %+v with camera %+v", fx, fx.Camera)
	}
	r.do("fixedTimeStep; menu.Off; camera")
	fx = r.w.Effect()
	if fx.FixedTimeStep != 0 || fx.Camera != nil || r.has("camera.height") {
		t.Errorf("step %v and camera %v; want neither", fx.FixedTimeStep, fx.Camera)
	}
}

func TestNoNumberMakesTheEffectInvalid(t *testing.T) {
	r := newRig(t, tall, "bursts: [{}], shape: {type: cone}, lifetime: [1, 2], frames: {columns: 300}")
	r.openGroups()
	r.w.Document().Set("camera", new(decl.New[effect.Camera]()))
	typed := 0
	for _, selected := range []int{workspace.WholeEffect, 0} {
		r.w.Select(selected)
		for _, name := range slices.Sorted(maps.Keys(r.list.built)) {
			if _, ok := r.list.built[name].(*widgets.NumberField); !ok {
				continue
			}
			for _, text := range []string{"-1e30", "0", "0.5", "1e30", "inf"} {
				r.do(name + "=" + text)
				typed++
				if r.w.Effect().Validate().Err() != nil {
					t.Fatalf("%s=%s: %v", name, text, r.w.Effect().Validate())
				}
			}
		}
	}
	if typed < 200 {
		t.Errorf("typed only %d numbers", typed)
	}
}

func TestRefusedEditSaysWhyAndShowsTheOldValue(t *testing.T) {
	r := newRig(t, tall, "frames: {columns: 300}")
	r.do("frames.rows=300")
	if shown := r.control("frames.rows").(*widgets.NumberField).Value(); shown != 1 || !strings.Contains(r.w.Message().Text, "too many frames") {
		t.Errorf("shows %v rows and says %q", shown, r.w.Message().Text)
	}
	r.do("group.Emitter; name=b")
	if shown := r.control("name").(*widgets.TextField).Text(); shown != "a" || !strings.Contains(r.w.Message().Text, "another emitter") {
		t.Errorf("shows the name %q and says %q", shown, r.w.Message().Text)
	}
	if r.w.Document().CanUndo() {
		t.Error("a refused edit left an undo step")
	}
}

func TestRenamingKeepsTheParticles(t *testing.T) {
	r := newRig(t, tall, "")
	before := r.emitter()
	r.do("group.Emitter; name=sparks")
	if after := r.emitter(); after.Name != "sparks" || after.OwnSeed() != before.OwnSeed() {
		t.Errorf("%q has seed %d; want %d", after.Name, after.OwnSeed(), before.OwnSeed())
	}
}

func TestGridCountsRowByRowFromTheTopLeft(t *testing.T) {
	got := frameAreas(effect.Frames{Columns: 2, Rows: 2}, image.Pt(10, 4))
	want := []image.Rectangle{image.Rect(0, 0, 5, 2), image.Rect(5, 0, 10, 2), image.Rect(0, 2, 5, 4), image.Rect(5, 2, 10, 4)}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestZeroThatIsNoAmountSaysSo(t *testing.T) {
	r := newRig(t, tall, "")
	r.w.Document().AddExport(effect.NewExport())
	r.do("maxSpeed=3; maxSpeed=no limit")
	r.showRoot("exports[0]")
	if word := r.control("size.width").(*widgets.NumberField).Format.Zero; word != "auto" || r.emitter().MaxSpeed.Min != 0 {
		t.Errorf("a width of 0 reads %q, and no limit gave %v", word, r.emitter().MaxSpeed)
	}
}
