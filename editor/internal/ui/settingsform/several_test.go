package settingsform

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// twoSelected has emitters with these settings selected, the first as the main one.
func twoSelected(t *testing.T, main, other string) *rig {
	r := newRig(t, tall, main)
	if _, err := r.w.Document().Paste(document.EmittersPath, "{name: c, "+other+"}"); err != nil {
		t.Fatal(err)
	}
	r.w.SelectRows(0, 2)
	return r
}

func (r *rig) expectTwo(main, other string) {
	r.t.Helper()
	want, err := effect.Parse("want", []byte("version: 1\nemitters:\n- {name: a, "+main+"}\n- {name: b}\n- {name: c, "+other+"}\n"))
	if err != nil {
		r.t.Fatal(err)
	}
	for _, row := range []int{0, 1, 2} {
		got, wanted := r.w.Effect().Emitters[row], want.Effect.Emitters[row]
		got.Seed = nil
		if a, b := (&effect.Effect{Emitters: []effect.Emitter{got}}), (&effect.Effect{Emitters: []effect.Emitter{wanted}}); !effect.Same(a, b) {
			r.t.Errorf("got\n%swant\n%s", a.Excerpt("emitters", nil), b.Excerpt("emitters", nil))
		}
	}
}

func TestAnEditOfSeveralChangesOnlyItsOwnPartOfEachInOneStep(t *testing.T) {
	for name, c := range map[string]struct{ main, other, script, wantMain, wantOther string }{
		"typing":               {"rate: 1", "rate: 2", "rate=5", "rate: 5", "rate: 5"},
		"typing what is shown": {"rate: 1", "rate: 2", "rate=1", "rate: 1", "rate: 1"},
		"one axis":             {"gravity: {x: 1, y: 2, z: 3}", "gravity: {x: 4, y: 5, z: 6}", "gravity.y=9", "gravity: {x: 1, y: 9, z: 3}", "gravity: {x: 4, y: 9, z: 6}"},
		"one end":              {"speed: 2", "speed: [3, 4]", "speed.max=8", "speed: [2, 8]", "speed: [3, 8]"},
		"constant":             {"speed: [1, 2]", "speed: [3, 4]", "speed.max>Constant", "speed: 1", "speed: 3"},
		"height":               {"size: 2", "size: {x: 3, y: 4}", "size.y=5", "size: {x: 2, y: 5}", "size: {x: 3, y: 5}"},
		"reset":                {"rate: 0", "rate: 2", "rate.label>Reset", "rate: 0", "rate: 0"},
		"tick keeps its own":   {"rate: 0", "endRotation: 7", "endRotation.on", "endRotation: 0", "endRotation: 7"},
		"longer list":          {"bursts: [{count: 1}]", "bursts: [{count: 2}, {count: 3}]", "bursts[0].count=9", "bursts: [{count: 9}]", "bursts: [{count: 9}, {count: 3}]"},
		"adding":               {"rate: 0", "bursts: [{count: 2}]", "bursts.start", "bursts: [{count: 30}]", "bursts: [{count: 2}, {count: 30}]"},
		"removing by type":     {"forces: [{type: wind}]", "forces: [{type: vortex}, {type: wind}]", "forces[0].remove", "rate: 0", "forces: [{type: vortex}]"},
		"gradients made alike": {"rate: 0", "colorOverLife: ['#ff0000', '#0000ff']", "colorOverLife.alike", "rate: 0", "rate: 0"},
	} {
		t.Run(name, func(t *testing.T) {
			r := twoSelected(t, c.main, c.other)
			r.do(c.script)
			r.expectTwo(c.wantMain, c.wantOther)
			r.w.Document().Undo()
			r.expectTwo(c.main, c.other)
			if rows := r.w.SelectedRows(); len(rows) != 2 {
				t.Errorf("after undo, %v are selected", rows)
			}
		})
	}
}

func TestOnlyWhatIsSharedShowsAndWhatDiffersIsMarked(t *testing.T) {
	r := twoSelected(t, "gravity: {x: 1, y: 2, z: 3}, shape: {type: circle}, forces: [{type: wind}]", "gravity: {x: 1, y: 5, z: 3}, shape: {type: box}")
	for name, want := range map[string]bool{
		"gravity.x.mixed": false, "gravity.y.mixed": true, "shape.type.mixed": true, "rate.mixed": false,
		"shape.radius": false, "forces[0].remove": false, "forces.unshared.label": true,
	} {
		if r.has(name) != want {
			t.Errorf("%s shows: %v", name, !want)
		}
	}
	group, _ := r.w.Document().Group(2)
	r.w.SelectRows(0, group)
	if !r.has("start") || !r.has("tint") || r.has("rate") || r.has("timeScale") || r.has("name") {
		t.Error("an emitter and a group should share start and tint, but not rate, speed or name")
	}
}

func TestDraggingANumberMovesEachAsFarUntilEscape(t *testing.T) {
	r := twoSelected(t, "start: 0.5", "start: 0.2")
	field := r.control("start").(*widgets.NumberField)
	dragBy(field, 20)
	dragBy(field, 20)
	a, c := r.emitter().Start, r.w.Effect().Emitters[2].Start
	if a <= 0.5 || a-c < 0.3-1e-9 || a-c > 0.3+1e-9 {
		t.Errorf("they start at %v and %v", a, c)
	}
	dragBy(field, -5000)
	r.expectTwo("start: 0.3", "start: 0")
	r.w.OfferKey(fyne.KeyEscape)
	dragBy(field, 20)
	field.DragEnd()
	r.expectTwo("start: 0.5", "start: 0.2")
}

func TestTheHelpOfAValueThatDiffersSaysSo(t *testing.T) {
	r := twoSelected(t, "rate: 1", "rate: 2")
	if help := r.control("rate").(*widgets.NumberField).Help; !strings.HasPrefix(help, "Differs") {
		t.Error(help)
	}
}
