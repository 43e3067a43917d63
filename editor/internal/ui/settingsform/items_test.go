package settingsform

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestOneActionIsOneUndoStep(t *testing.T) {
	for name, c := range map[string]struct{ from, script, want string }{
		"force up":        {"forces: [{type: wind}, {type: vortex}]", "forces[1].more; menu.Move up", "forces: [{type: vortex}, {type: wind}]"},
		"collider copied": {"colliders: [{bounce: 1}, {}]", "colliders[0].heading.label>Duplicate collider", "colliders: [{bounce: 1}, {bounce: 1}, {}]"},
		"burst down":      {"bursts: [{time: 1}, {time: 2}]", "bursts[0].time>Move down", "bursts: [{time: 2}, {time: 1}]"},
		"endless trigger": {"bursts: [{interval: 1, cycles: infinite}]", "bursts[0].label>Add a trigger", "bursts: [{trigger: trigger}]"},
		"counted trigger": {"bursts: [{interval: 1, cycles: 3}]", "bursts[0].label>Add a trigger", "bursts: [{interval: 1, cycles: 3, trigger: trigger}]"},
		"another type":    {"shape: {type: circle, radius: 3}", "shape.type; menu.Box", "shape: {type: box}"},
		"a shared key":    {"shape: {type: circle, radius: 3}", "shape.type; menu.Sphere", "shape: {type: sphere, radius: 3}"},
	} {
		t.Run(name, func(t *testing.T) {
			want := newRig(t, 100, c.want).w.Effect()
			r := newRig(t, tall, c.from)
			r.do(c.script)
			if !sameEffect(r.w.Effect(), want) {
				t.Errorf("got\n%s\nwant %s", new(effect.File).Bytes(r.w.Effect()), c.want)
			}
			r.w.Document().Undo()
			if r.w.Document().Dirty() {
				t.Error("one undo did not take it back")
			}
		})
	}
}

func TestNewTriggerIsReadyForItsName(t *testing.T) {
	r := newRig(t, tall, "bursts: [{}]")
	r.do("bursts[0].count>Add a trigger")
	r.typeText("hit", fyne.KeyReturn)
	if r.emitter().Bursts[0].Trigger != "hit" {
		t.Errorf("got %+v", r.emitter().Bursts[0])
	}
}

func TestOldTypesKeysLeaveTheFile(t *testing.T) {
	r := newRig(t, tall, "shape: {type: circle, radius: 3}")
	r.do("shape.type; menu.Box")
	r.savedAndReopened()
	if text, err := os.ReadFile(filepath.Join(filepath.Dir(r.w.Document().Path()), "saved.fx.yaml")); err != nil || strings.Contains(string(text), "radius") {
		t.Errorf("saved %s, %v", text, err)
	}
}

func TestNewColliderIsMetByParticles(t *testing.T) {
	for _, motion := range []string{"velocity: {y: -4}", "velocity: {y: 30}", "velocity: {x: 0.2}, position: {x: 9, y: 9}"} {
		for _, kind := range []string{"Plane", "Sphere", "Box"} {
			r := newRig(t, tall, "speed: 0, rate: 50, "+motion)
			free := sampleParticles(r.w, r.w.Effect(), 0)
			r.do("colliders.start; menu." + kind + "; colliders[0].kill")
			left := sampleParticles(r.w, r.w.Effect(), 0)
			if len(left) == 0 {
				t.Fatalf("%s, %s: no particle outlives its birth", motion, kind)
			}
			if share := left[len(left)-1].Age / free[len(free)-1].Age; share < 0.2 || share > 0.6 {
				t.Errorf("%s, %s: met at %v of a life", motion, kind, share)
			}
		}
	}
}

func TestBoundParameterIsCopiedAndChangesType(t *testing.T) {
	r := newRig(t, tall, "rate: 30")
	r.do("rate>New parameter from this value")
	r.w.Select(workspace.WholeEffect)
	r.do("parameters[0].more; menu.Duplicate parameter")
	bound := r.w.Effect()
	r.do("parameters[0].type; menu.Colour")
	if p := r.w.Effect().Parameters; len(p) != 2 || p[0].Type != "color" || p[1].Value != 30 || r.emitter().Rate != effect.Constant(30) {
		t.Errorf("got %+v and a rate of %+v", p, r.emitter().Rate)
	}
	r.w.Document().Undo()
	if !sameEffect(r.w.Effect(), bound) {
		t.Error("one undo did not bind it again")
	}
}

func TestHelpFollowsTheWheel(t *testing.T) {
	r := newRig(t, 200, "")
	rate := r.control("rate").(*widgets.NumberField)
	rate.MouseIn(&desktop.MouseEvent{PointEvent: fyne.PointEvent{AbsolutePosition: widgets.PositionOf(rate).AddXY(5, 5)}})
	next := r.list.lines[lineOf(r.list.lines, "emitters[0].rate")+1]
	r.list.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -rate.Size().Height - 4}})
	if rate.Hovered() || !strings.HasPrefix(r.help, next.label) {
		t.Errorf("the status line says %q over %s", r.help, next.label)
	}
}
