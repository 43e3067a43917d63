package settingsform

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func sameEffect(a, b *effect.Effect) bool { return decl.Equal(reflect.ValueOf(a), reflect.ValueOf(b)) }

func TestParameterIsMadeRenamedAndDeletedWithoutChangingTheValue(t *testing.T) {
	for control, settings := range map[string]string{
		"rate": "rate: 30", "lifetime": "lifetime: 2", "tint": "tint: '#f80'", "gravity.y": "gravity: {y: -9}", "size.y": "size: {x: 1, y: 2}",
		"endSize": "endSize: 3", "endTint": "endTint: '#08f'", "bursts[0].count": "bursts: [{count: 7}]", "shape.size.x": "shape: {type: box, size: 2}",
	} {
		t.Run(control, func(t *testing.T) {
			r := newRig(t, tall, settings)
			before := r.w.Effect()
			r.do(control + ">New parameter from this value")
			bound := r.w.Effect()
			r.w.Select(workspace.WholeEffect)
			r.do("parameters[0].name=heat")
			renamed := r.w.Effect()
			if text := string(new(effect.File).Bytes(renamed)); !strings.Contains(text, "{param: heat}") || len(renamed.Validate()) > 0 {
				t.Fatalf("renaming gave\n%s", text)
			}
			r.do("parameters[0].remove")
			if !sameEffect(r.w.Effect(), before) {
				t.Errorf("deleting left\n%s", new(effect.File).Bytes(r.w.Effect()))
			}
			for i, want := range []*effect.Effect{renamed, bound, before} {
				r.w.Document().Undo()
				if !sameEffect(r.w.Effect(), want) {
					t.Errorf("undo %d did not take back just one action", i+1)
				}
			}
		})
	}
}

func TestBoundNumberIsMappedBetweenItsEnds(t *testing.T) {
	r := newRig(t, tall, "rate: 30")
	r.w.Document().Set("parameters", []effect.Parameter{{Name: "heat", Type: "number", Value: 3, Min: 2, Max: 6}})
	r.do("rate>Bind to heat; rate.min=10")
	if r.emitter().Rate != (effect.Number{Min: 10, Max: 30, Param: "heat"}) {
		t.Fatalf("got %+v", r.emitter().Rate)
	}
	r.do("rate.parameter; menu.Unbind")
	if r.emitter().Rate != effect.Constant(15) {
		t.Errorf("a quarter of the way from 10 to 30 gave %+v", r.emitter().Rate)
	}
}

func TestWhateverIsAddedIsValid(t *testing.T) {
	r := newRig(t, tall, "")
	r.w.Document().Set("duration", 0.5)
	for _, script := range []string{
		"forces.start; menu.Wind", "forces[0].volume", "colliders.start; menu.Box", "events.start", "otherSequences.start", "palette.add",
		"endTint.on", "subEmitters.start; menu.New emitter", "subEmitters.add; menu.New emitter", "", "parameters.start", "parameters.add", "hold", "duration=0.1",
	} {
		if script == "" {
			r.w.Select(workspace.WholeEffect)
			continue
		}
		before := r.w.Effect()
		r.do(script)
		if r.w.Effect() == before || len(r.w.Effect().Validate()) > 0 {
			t.Errorf("%s: %q, %v", script, r.w.Message().Text, r.w.Effect().Validate())
		}
	}
}

func TestSubEmittersFollowTheirEmitter(t *testing.T) {
	r := newRig(t, tall, "subEmitters: [{emitter: b}]")
	r.w.Select(1)
	r.do("subEmitters.start") // Its parent is the only other emitter, so there is nothing to ask.
	r.do("group.Emitter; name=c")
	if fx := r.w.Effect(); len(fx.Emitters) != 3 || !fx.Emitters[2].SmoothEmission || r.emitter().SubEmitters[0].Emitter != "c" {
		t.Fatalf("got\n%s", new(effect.File).Bytes(fx))
	}
	before := r.w.Effect()
	r.w.Document().DeleteEmitter(1)
	if len(r.emitter().SubEmitters) > 0 {
		t.Error("a sub-emitter outlived its emitter")
	}
	r.w.Document().Undo()
	if !sameEffect(r.w.Effect(), before) {
		t.Error("one undo did not bring both back")
	}
}

func TestUnusedGroupsStartClosed(t *testing.T) {
	r := newRig(t, tall, "orbit: 1")
	clear(r.form.closed)
	r.update()
	if !r.has("rate") || !r.has("orbit") || r.has("sizeBySpeed") {
		t.Fatal("want Emission and Orbit open, and By speed closed")
	}
	r.do("orbit>Reset")
	if !r.has("orbit") {
		t.Error("the group closed under the pointer")
	}
}

func TestParameterIsRenamedWhereItIsBound(t *testing.T) {
	for key, want := range map[fyne.KeyName]string{fyne.KeyReturn: "team", fyne.KeyEscape: "tint"} {
		r := newRig(t, tall, "")
		r.do("tint>New parameter from this value; tint.parameter; menu.Rename parameter…")
		r.typeText("team", key)
		if got := r.w.Effect().Parameters[0].Name; got != want || r.emitter().Tint.Param != want || r.canvas.Overlays().Top() != nil {
			t.Errorf("%s: called %q, bound to %q, under %v", key, got, r.emitter().Tint.Param, r.canvas.Overlays().Top())
		}
	}
}

func TestAnArrivalsParameterAndEventAreNamedForTheProgrammer(t *testing.T) {
	r := newRig(t, tall, "arrive: {at: {x: 1}}")
	r.do("arrive.at.label>New parameter from this value")
	r.do("events.start")
	if e := r.emitter(); e.Arrive.At.Param != "target" || e.Events[0].Name != e.Name+" arrived" {
		t.Errorf("the point is %q, and the event %q", e.Arrive.At.Param, e.Events[0].Name)
	}
}
