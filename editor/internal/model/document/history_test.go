package document_test

import (
	"fmt"
	"image/color"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/templates"
	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

const handWritten = `# Kept as it was typed.
name:   'Hit'
parameters: [{name: heat}]
emitters:
  - name: sparks   # the bright ones
    rate: {param: heat, from: 1, to: 20}
    tint: "#F80"
    colorOverLife: [[0, "#fff"], [0.2, "#f80"], [1, "#000"]]
    subEmitters: [{emitter: pop}]

  - {name: pop, speed: [1.50, 2]}
`

func anyPath(fx *effect.Effect, random *rand.Rand) decl.Path {
	var paths []decl.Path
	decl.Walk(fx, func(path decl.Path, _ *decl.Setting, _ reflect.Value) { paths = append(paths, path) })
	return paths[random.IntN(len(paths))]
}

// everyEdit gives one edit of each kind. One that is refused must leave no trace either.
func everyEdit(d *document.Document, random *rand.Rand) map[string]func() {
	fx := d.Effect()
	emitter, name := random.IntN(len(fx.Emitters)), fmt.Sprint("n", random.IntN(99))
	replace := func(edited *effect.Effect, _ []decl.Path) {
		if len(edited.Validate()) == 0 {
			d.Replace("", edited)
			d.EndGesture()
		}
	}
	ifAny := func(count int, edit func()) func() {
		if count > 0 {
			return edit
		}
		return func() {}
	}
	return map[string]func(){
		"setting": func() {
			other := randomeffect.Effect(random)
			if path := anyPath(other, random); decl.Inactive(other, path) == "" && !document.EmittersPath.Within(path) {
				_, _ = d.Paste(path, other.Excerpt(string(path), other.Parameters))
			}
		},
		"drag": func() {
			for range 3 {
				d.Change(effect.EmitterPath(emitter).Key("start"), random.Float64())
			}
			d.EndGesture()
		},
		"add":       func() { d.AddEmitter() },
		"template":  func() { _, _ = d.Paste(document.EmittersPath, templates.For(fx)[random.IntN(10)].Text) },
		"duplicate": func() { d.DuplicateEmitter(emitter) },
		"paste":     func() { _, _ = d.Paste(effect.EmitterPath(0), d.Copy(effect.EmitterPath(emitter))) },
		"delete":    ifAny(len(fx.Emitters)-fx.End(emitter)+emitter, func() { d.DeleteEmitter(emitter) }),
		"move":      func() { d.MoveEmitter(emitter, random.IntN(len(fx.Emitters))) },
		"rename":    func() { _ = d.RenameEmitter(emitter, name) },
		"group":     func() { _, _ = d.Group(emitter) },
		"ungroup":   func() { _ = d.Ungroup(max(fx.Parent(emitter), 0)) },
		"child": func() {
			if fx.Emitters[emitter].IsEmitter() {
				d.AddSubEmitter(emitter, "")
			}
		},
		"rename parameter": ifAny(len(fx.Parameters), func() { _ = d.RenameParameter(0, name) }),
		"delete parameter": ifAny(len(fx.Parameters), func() { d.DeleteParameter(0) }),
		"scale":            func() { replace(transform.Scale(fx, 0.5+random.Float64())) },
		"retime":           func() { replace(transform.Retime(fx, 0.5+random.Float64())) },
		"hue":              func() { replace(transform.ShiftHue(fx, 360*random.Float64()), nil) },
		"undo":             d.Undo,
		"redo":             func() { d.Undo(); d.Undo(); d.Redo() },
	}
}

func saved(t *testing.T, d *document.Document) string {
	t.Helper()
	saving := d.BeginSave(d.Path())
	if err := saving.Write(); err != nil {
		t.Fatal(err)
	}
	d.FinishSave(saving)
	data, err := os.ReadFile(d.Path())
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRandomEditsUndoneGiveBackTheFirstBytes(t *testing.T) {
	changed, kinds := map[string]bool{}, 0
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 3))
		d := openText(t, filepath.Join(t.TempDir(), "a.fx.yaml"), handWritten)
		for range 40 {
			edits, before := everyEdit(d, random), d.Effect()
			kinds = len(edits)
			kind := slices.Sorted(maps.Keys(edits))[random.IntN(kinds)]
			edits[kind]()
			if d.Effect() != before {
				changed[kind] = true
			}
		}
		last, steps := saved(t, d), 0
		for ; d.CanUndo(); steps++ {
			d.Undo()
		}
		if got := saved(t, d); got != handWritten || last == handWritten {
			t.Fatalf("seed %d, undone:\n%s", seed, got)
		}
		for range steps {
			d.Redo()
		}
		if got := saved(t, d); got != last {
			t.Fatalf("seed %d, redone:\n%s\nwant\n%s", seed, got, last)
		}
	}
	if len(changed) != kinds {
		t.Errorf("only these kinds of edit changed anything: %v", changed)
	}
}

func TestASlowDragOfAStopIsOneStepAndTheNextIsAnother(t *testing.T) {
	const path = "emitters[0].colorOverLife"
	d := openText(t, filepath.Join(t.TempDir(), "a.fx.yaml"), handWritten)
	synctest.Test(t, func(t *testing.T) {
		drag := func(from, to float64) {
			for i := range 50 {
				at := to - (to-from)*float64(49-i)/50
				d.Change(path, curves.Gradient{Stops: []curves.Stop{{}, {Time: at, Color: color.NRGBA{R: 255}}, {Time: 1}}})
				if i == 25 {
					time.Sleep(2 * time.Second)
				}
			}
			d.EndGesture()
		}
		for i, step := range []struct {
			do   func()
			want float64
		}{{func() { drag(0.2, 0.8) }, 0.8}, {d.Undo, 0.2}, {d.Redo, 0.8}, {func() { drag(0.8, 0.5) }, 0.5}, {d.Undo, 0.8}, {d.Undo, 0.2}} {
			step.do()
			if got := decl.Get[curves.Gradient](d.Effect(), path).Stops[1].Time; got != step.want {
				t.Errorf("after step %d the stop is at %v, want %v", i, got, step.want)
			}
		}
	})
}

func TestNoFieldIsMissingFromASave(t *testing.T) {
	unset := map[*decl.Setting]bool{}
	for pending := decl.Of[effect.Effect]().Fields; len(pending) > 0; pending = slices.Concat(pending[1:], pending[0].Fields) {
		if !pending[0].Linking { // These need other files, and have tests of their own.
			unset[pending[0]] = true
		}
	}
	path := filepath.Join(t.TempDir(), "a.fx.yaml")
	for seed := range uint64(60) {
		fx := randomeffect.Effect(rand.New(rand.NewPCG(seed, 4)))
		wide := document.NewParameter(fx, "wide") // Invented ones all run from 0 to 1.
		wide.Min, wide.Max = -2, 7
		fx.Parameters = append(fx.Parameters, wide)
		group := effect.NewGroup("a group")
		group.Trigger, group.TimeScale = "go", 2
		group.Duration, group.Loop, group.Hold = 2, true, &effect.Hold{Start: 0.5, End: 1}
		fx.Emitters = append(fx.Emitters, group)
		if len(fx.Exports) > 0 {
			fx.Exports[0].Palette = "game.gpl" // Invented effects name no files.
		}
		decl.Walk(fx, func(_ decl.Path, s *decl.Setting, value reflect.Value) {
			if !s.IsDefault(value) {
				delete(unset, s)
			}
		})
		d := openText(t, path, handWritten)
		d.Replace("", fx)
		first := saved(t, d)
		reopened := openPath(t, path)
		if !decl.Equal(reflect.ValueOf(reopened.Effect()), reflect.ValueOf(fx)) || saved(t, reopened) != first {
			t.Fatalf("seed %d does not come back from\n%s", seed, first)
		}
	}
	for s := range unset {
		t.Errorf("%s (%s) was never set", s.Key, s.Help)
	}
}
