package viewport

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestHandlesFollowAMovedEffectUnlessTheyAreInTheWorld(t *testing.T) {
	fx, e := effect.New(), effect.NewEmitter("a")
	place := effect.Vector{X: effect.Constant(1)}
	e.Position, e.Colliders = place, []effect.Collider{{Type: "plane", Space: "world", Position: place}}
	fx.Emitters = []effect.Emitter{e}
	quarterTurnUp := engine.Transform{Position: engine.Vec3{Z: 0.5}, Orientation: engine.Euler(0, 0, fullTurn/4)}
	for _, flat := range []bool{false, true} {
		screen := orbit.Screen{View: orbit.Default(flat), Width: 800, Height: 600}
		grips := map[string]orbit.Point{}
		for _, h := range movedHandles(fx, 0, &e, screen, quarterTurnUp) {
			grips[h.Name()] = h.Grip
		}
		for name, want := range map[string]orbit.Vector{"emitters[0].position": {0, 1, 0.5}, "emitters[0].colliders[0].position": {1, 0, 0}} {
			if grips[name].DistanceTo(screen.Project(want)) > 0.01 {
				t.Errorf("%s is at %v, want %v", name, grips[name], screen.Project(want))
			}
		}
	}
}

func TestADraggedPathRecordsEveryStepAndKeepsThePast(t *testing.T) {
	l, rec := dragPath{step: 2}, new(inputreplay.Recording)
	for _, c := range []struct {
		to   float64
		step int64
		want []float32
	}{
		{4, 4, []float32{0, 0, 0, 2, 4}},
		{1, 7, []float32{0, 0, 0, 2, 4, 3, 2, 1}},
		{5, 1, []float32{5, 5}}, // The playhead wraps.
	} {
		l.to[0] = c.to
		rec = l.extend(rec, c.step)
		if len(rec.Path()) != len(c.want) {
			t.Fatalf("%d steps are written, want %d", len(rec.Path()), len(c.want))
		}
		for step, at := range rec.Path() {
			if at.Position.Sub(engine.Vec3{X: c.want[step]}).Length() > 1e-6 {
				t.Errorf("step %d is at %v, want %v", step, at.Position.X, c.want[step])
			}
		}
	}
}
