package settingsform

import (
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestDragIsLiveAndOneUndoStep(t *testing.T) {
	r := newRig(t, tall, "speed: [1, 1.2]")
	field := r.control("speed.min")
	// The second step makes both ends equal, which is a constant in the file.
	for _, want := range []float64{1.1, 1.2, 1.3} {
		dragBy(field, 10)
		if got := r.emitter().Speed; got != (effect.Number{Min: want, Max: 1.2}) || r.list.built["speed.min"] != field {
			t.Fatalf("speed is %v; want %v to 1.2, in the same field", got, want)
		}
	}
	field.(fyne.Draggable).DragEnd()
	r.w.Document().Undo()
	if r.emitter().Speed.Min != 1 || r.w.Document().CanUndo() {
		t.Errorf("one undo gave %v", r.emitter().Speed)
	}
}

func TestChangedAndInactiveSettingsAreMarked(t *testing.T) {
	r := newRig(t, tall, "rate: 5, shape: {type: sphere}")
	if !r.label("rate").changed || r.label("capacity").changed {
		t.Error("only the rate should have a dot")
	}
	if !r.has("shape.radius") || r.has("shape.angle") {
		t.Error("a sphere has a radius and no angle")
	}
	r.control("frameDuration").(desktop.Hoverable).MouseIn(nil)
	if !r.label("frameDuration").inactive || !strings.Contains(r.help, "Only used when Sequence is set") || !strings.Contains(r.help, "seconds") {
		t.Errorf("without a sequence: %+v, %q", r.label("frameDuration"), r.help)
	}
	r.w.Document().Set("emitters[0].frameSequence", effect.Sequence{0})
	if r.label("frameDuration").inactive || strings.Contains(r.help, "Only used") {
		t.Errorf("with a sequence: %+v, %q", r.label("frameDuration"), r.help)
	}
}

func TestClosedGroupSumsItselfUp(t *testing.T) {
	r := newRig(t, tall, "blend: additive, shape: {type: cone, angle: 3}, drag: 1")
	for group, want := range map[string]string{"Rendering": "additive, quad", "Shape": "cone, angle", "Motion": "drag", "Particle": "default"} {
		r.do("group." + group)
		if got := r.control("group." + group).(*headerBar).summary; got != want {
			t.Errorf("%s: got %q, want %q", group, got, want)
		}
	}
	if r.has("drag") || r.w.Document().Dirty() {
		t.Error("closing a group should hide its settings and leave the file alone")
	}
}

func TestSearchShowsWhatMatches(t *testing.T) {
	for query, want := range map[string]string{
		"opac": "opacity opacityOverLife", "over life size": "sizeOverLife endSize", "life COLOUR": "colorOverLife endTint", "additive": "blend render.additiveOverLife",
		"capacity": "capacity", "interval": "bursts", "63%": "drag", "zzz": "",
		"particle colour": "tint palette", "alpha": "opacity opacityOverLife blend material.alphaFrom", "floor": "colliders",
		"dissolve": "render.erosionOverLife material.layers material.erosion.add.line", "rim": "material.layers material.fresnel.add.line",
		"tiling": "material.uv.tiling", "glow": "material.intensity effect.bloom",
	} {
		r := newRig(t, tall, "")
		r.Search(query)
		var got []string
		for _, ln := range r.list.lines {
			if ln.header == nil {
				got = append(got, ln.name)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q shows %v; want %s", query, got, want)
		}
		r.EndSearch()
		if !r.has("rate") || r.has("position.x") {
			t.Errorf("ending the search for %q did not bring the form back as it was", query)
		}
	}
}

func TestUndoRevealsWhatItChanged(t *testing.T) {
	box := effect.NewEmitter("").Shape
	box.Type = "box"
	for _, c := range []struct {
		path  decl.Path
		value any
		line  string
	}{
		{"emitters[0].blend", "screen", "blend"},
		{"emitters[0].bursts[0].time", 2.0, "bursts[0]"},
		{"emitters[0].shape", box, "shape.type"},
		{"interpolate", false, "interpolate"},
	} {
		r := newRig(t, 200, "bursts: [{}]")
		r.w.Document().Set(c.path, c.value)
		r.w.Select(1)
		r.form.closed["Rendering"], r.form.closed["Stepping"] = true, true
		r.Search("tint")
		r.w.Document().Undo()
		if !r.inView(c.line+".label") || !r.label(c.line).marked {
			t.Errorf("%s: in view %v, marked %v", c.path, r.inView(c.line+".label"), r.label(c.line).marked)
		}
	}
}

func TestOnlyLinesInViewAreBuilt(t *testing.T) {
	r := newRig(t, 300, "bursts: ["+strings.Repeat("{}, ", 1000)+"]")
	r.list.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -500 * style.RowHeight}})
	if len(r.list.built) > 150 || !r.inView("bursts[503].time") || r.has("rate") {
		t.Errorf("%d widgets, scrolled to %v", len(r.list.built), r.list.scroll.Offset)
	}
}

func TestAnotherEffectOpensAtItsFirstSettings(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"scrolled": func(r *rig) { r.list.bringIntoView("group.Rendering") },
		"searched": func(r *rig) { r.Search("texture") },
	} {
		t.Run(name, func(t *testing.T) {
			next := newRig(t, 300, "").w.Document()
			r := newRig(t, 300, "")
			leave(r)
			if r.has("rate") {
				t.Fatal("the rate never left the view")
			}
			r.w.Open(next)
			if !r.inView("rate") {
				t.Errorf("still scrolled to %v", r.list.scroll.Offset)
			}
		})
	}
}

func TestTabScrollsToTheNextField(t *testing.T) {
	r := newRig(t, 160, "")
	r.do("rate")
	for range 4 {
		r.typeText("", fyne.KeyTab)
	}
	r.typeText("7", fyne.KeyReturn)
	if r.emitter().Size.X.Min != 7 || !r.inView("size") {
		t.Errorf("size is %v, scrolled to %v", r.emitter().Size, r.list.scroll.Offset)
	}
}

func TestTypingStaysWithItsOwnEmitterAndDocument(t *testing.T) {
	r := newRig(t, tall, "")
	r.do("rate")
	r.typeText("9", fyne.KeyEnd)
	r.w.Select(1)
	if fx := r.w.Effect(); fx.Emitters[0].Rate.Min != 9 || fx.Emitters[1].Rate.Min != 0 || r.canvas.Focused() != nil {
		t.Errorf("rates %v and %v, focus on %T", fx.Emitters[0].Rate, fx.Emitters[1].Rate, r.canvas.Focused())
	}
	r.w.Select(0)
	r.do("rate")
	r.typeText("4", fyne.KeyEnd)
	r.w.Open(document.New())
	if r.w.Document().CanUndo() {
		t.Error("typing reached the next document")
	}
}

func TestThumbnailChoosesItsCurve(t *testing.T) {
	r := newRig(t, tall, "")
	r.do("opacityOverLife")
	if path, _ := r.w.CurvePath(); path != "emitters[0].opacityOverLife" {
		t.Errorf("the curve panel has %q", path)
	}
}

// BenchmarkDragStep is the inspector's share of one pointer movement: check, outline and refresh.
func BenchmarkDragStep(b *testing.B) {
	r := newRig(b, 850, "bursts: [{}, {}], texture: 'builtin:flame', frames: {columns: 4, rows: 4}, frameSequence: [0, 1]")
	field, pixels := r.control("speed"), float32(1)
	for b.Loop() {
		dragBy(field, pixels)
		pixels = -pixels
	}
}

func TestATimeCanBeTypedInFrames(t *testing.T) {
	for _, c := range []struct {
		step  effect.TimeStep
		typed string
		want  float64
	}{{1.0 / 60, "3f", 0.05}, {1.0 / 30, "2+4 F", 0.2}, {0, "30f", 0.5}, {1.0 / 60, "inf", math.Inf(1)}, {1.0 / 60, "f", 1}} {
		r := newRig(t, tall, "")
		r.w.Document().Set("fixedTimeStep", c.step)
		r.do("lifetime=" + c.typed + "; speed=6f")
		if e := r.emitter(); e.Lifetime.Min != c.want || e.Speed.Min != 0 {
			t.Errorf("%q at a step of %v gave a lifetime of %v, want %v; the speed, which is no time, is %v", c.typed, c.step, e.Lifetime.Min, c.want, e.Speed.Min)
		}
	}
}

func TestSearchFindsAndEditsSettingsBeyondTheSelection(t *testing.T) {
	r := newRig(t, tall, "seed: 5")
	r.w.Select(0)
	r.Search("prewarm")
	r.do("effect.prewarm=1.5")
	if got := r.w.Effect().Prewarm; got != 1.5 || r.w.Selected() != 0 {
		t.Errorf("the prewarm is %g, with %d selected", got, r.w.Selected())
	}
	r.Search("seed")
	r.do("effect.seed=7")
	if r.w.Effect().Seed != 7 || *r.emitter().Seed != 5 || !r.has("seed") {
		t.Errorf("the effect's seed is %v and the emitter's %v", r.w.Effect().Seed, *r.emitter().Seed)
	}
	r.w.Select(1)
	r.w.Select(workspace.WholeEffect)
	r.Search("capacity")
	r.do("emitters[1].capacity=12")
	if got := r.w.Effect().Emitters[1].Capacity; got != 12 {
		t.Errorf("from the effect, the last emitter's capacity became %d", got)
	}
}

func TestSearchFindsEveryOneOfTheEffectsSettings(t *testing.T) {
	r := newRig(t, tall, "")
	r.w.Select(0)
	for _, g := range r.form.groupsOf("") {
		for _, at := range g.members {
			r.Search(at.setting.Key)
			if lineOf(r.list.lines, at.path) < 0 {
				t.Errorf("%s is not found", at.path)
			}
		}
	}
}
